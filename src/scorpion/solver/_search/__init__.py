"""The search for a win, which sees every card."""
