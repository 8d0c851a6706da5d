"""The table's own words, by the names that its script uses. They show before Python loads."""

from types import MappingProxyType
from typing import Any

from .._base.language import AnyLanguage, Phrase

_WORDS = MappingProxyType(
    {
        "title": Phrase.in_context("web game", "Scorpion"),
        # Translators: Six buttons share one row on a phone, so keep these short. It starts a game.
        "new": Phrase.in_context("web game", "New"),
        "undo": Phrase.in_context("web game", "Undo"),
        "redo": Phrase.in_context("web game", "Redo"),
        "hint": Phrase.in_context("web game", "Hint"),
        # Translators: A short button, which shows each move's chance of a win.
        "odds": Phrase.in_context("web game", "Odds"),
        "share": Phrase.in_context("web game", "Share"),
        "help": Phrase.in_context("web game", "Help"),
        # Translators: A button that plays the last moves of a game that is as good as won.
        "finish": Phrase.in_context("web game", "Finish"),
        # Translators: A short button that ends a search. It must differ from Undo.
        "stop": Phrase.in_context("web game", "Cancel"),
        # Translators: The button that starts a table in a page.
        "play": Phrase.in_context("web game", "Play"),
        "close": Phrase.in_context("web game", "Close"),
        "retry": Phrase.in_context("web game", "Try again"),
        "language": Phrase.in_context("web game", "Language"),
        "score": Phrase.in_context("web game", "Score"),
        "moves": Phrase.in_context("web game", "Moves"),
        # Translators: A deal is one shuffle of the cards, known by its number.
        "deal": Phrase.in_context("web game", "Deal {number}"),
        "edited": Phrase.in_context("web game", "edited"),
        "table": Phrase.in_context("web game", "Card table. Use the arrow keys."),
        "cells": Phrase.in_context("web game", "Cells"),
        "reserve": Phrase.in_context("web game", "Reserve"),
        # Translators: For a screen reader. {card} is a card's name, "face-down card" or "empty".
        "inColumn": Phrase.in_context("web game", "{card}, column {number}"),
        "inCell": Phrase.in_context("web game", "{card}, cell {number}"),
        "inReserve": Phrase.in_context("web game", "{card}, reserve"),
        "onFoundation": Phrase.in_context("web game", "{card}, foundation {number}"),
        "locked": Phrase.in_context("web game", "This card is locked, so you cannot pick it up."),
        "closed": Phrase.in_context("web game", "No card can be put in this column."),
        "dealsLeft": Phrase.counted("{count} deal left", "{count} deals left"),
        "faceDown": Phrase.in_context("web game", "face-down card"),
        "empty": Phrase.in_context("web game", "empty"),
        "newGame": Phrase.in_context("web game", "New game"),
        # Translators: The label of the list of variants.
        "variant": Phrase.in_context("web game", "Game"),
        "number": Phrase.in_context("web game", "Deal number"),
        "random": Phrase.in_context("web game", "Random"),
        "level": Phrase.in_context("web game", "Difficulty"),
        "any": Phrase.in_context("web game", "Any deal"),
        "winnable": Phrase.in_context("web game", "Can be won"),
        "easy": Phrase.in_context("web game", "Easy"),
        "medium": Phrase.in_context("web game", "Medium"),
        "hard": Phrase.in_context("web game", "Hard"),
        "anyTime": Phrase.in_context("web game", "Deal the reserve at any time"),
        "remove": Phrase.in_context("web game", "Remove finished runs"),
        # Translators: A button that deals the cards of a new game.
        "dealCards": Phrase.in_context("web game", "Deal"),
        "today": Phrase.in_context("web game", "Today's deal"),
        "restart": Phrase.in_context("web game", "Restart"),
        "earlier": Phrase.in_context("web game", "Earlier games"),
        # Translators: This and the next two tell how an earlier game stands.
        "won": Phrase.in_context("web game", "won"),
        "lost": Phrase.in_context("web game", "lost"),
        "playing": Phrase.in_context("web game", "unfinished"),
        "kept": Phrase.in_context("web game", "Your game is kept under “Earlier games”."),
        # Translators: A short button, which returns to the game that the player has just left.
        "back": Phrase.in_context("web game", "Go back"),
        "fourColours": Phrase.in_context("web game", "Four suit colours"),
        "badNumber": Phrase.in_context(
            "web game",
            "Write a whole number from 1 up, of at most 20 digits, or leave the field empty.",
        ),
        "searching": Phrase.in_context("web game", "Looking for a deal that can be won…"),
        "noDeal": Phrase.in_context(
            "web game", "No such deal was found. Choose another difficulty, or “Any deal”."
        ),
        "noDealToday": Phrase.in_context(
            "web game", "No deal that can be won was found for today."
        ),
        "loading": Phrase.in_context("web game", "Shuffling…"),
        "thinking": Phrase.in_context("web game", "Thinking…"),
        "welcome": Phrase.in_context(
            "web game", "Tap or drag a face-up card. The rules are under Help."
        ),
        "stuck": Phrase.in_context("web game", "That card has nowhere to go yet."),
        # Translators: The table has moved cards that cannot be carried together, a few at a time.
        "supermove": Phrase.in_context(
            "web game",
            "It took {count} move to bring those cards across.",
            "It took {count} moves to bring those cards across.",
        ),
        "mustDeal": Phrase.in_context(
            "web game", "No card can make progress. Tap the reserve to deal it."
        ),
        "noHint": Phrase.in_context("web game", "The hint finds no move that helps"),
        # Translators: The heading of the moves that the hint has in mind.
        "plan": Phrase.in_context("web game", "The hint's plan"),
        # Translators: {move} is a sentence.
        "later": Phrase.in_context(
            "web game", "Play the earlier moves first. Move {number} of the plan is: {move}"
        ),
        # Translators: {chance} is a percentage with its sign.
        "chance": Phrase.in_context(
            "web game", "If you follow the hints, your chance of winning is about {chance}."
        ),
        "chances": Phrase.in_context(
            "web game", "This is how often a win is still possible after each move."
        ),
        "differ": Phrase.in_context(
            "web game",
            "The odds assume a player who can see the hidden cards."
            " The hint cannot, so it may prefer another move.",
        ),
        "rewind": Phrase.in_context("web game", "Back to where it could be won"),
        "lookingBack": Phrase.in_context("web game", "Looking back through the game…"),
        # Translators: A sentence follows, which names the move to make.
        "canWin": Phrase.in_context("web game", "You can still win from here."),
        # Translators: A button that has the moves of the game judged. Keep it short.
        "review": Phrase.in_context("web game", "Review"),
        "reviewing": Phrase.in_context("web game", "Reviewing the game…"),
        "reviewed": Phrase.in_context(
            "web game",
            "The review has covered {reached} of {count} move.",
            "The review has covered {reached} of {count} moves.",
        ),
        "noMistake": Phrase.in_context("web game", "It found no mistake."),
        "mistakeMoves": Phrase.in_context(
            "web game", "{count} move was a mistake.", "{count} moves were mistakes."
        ),
        "unluckyMoves": Phrase.in_context(
            "web game", "{count} move was unlucky.", "{count} moves were unlucky."
        ),
        "unknownMoves": Phrase.in_context(
            "web game",
            "{count} move was too hard to judge.",
            "{count} moves were too hard to judge.",
        ),
        # Translators: The heading of a chart. The next two explain its marks.
        "chart": Phrase.in_context("web game", "Your chance of winning"),
        "fallByMove": Phrase.in_context("web game", "Your move lowered the chance."),
        "fallByCard": Phrase.in_context("web game", "A card that turned up lowered the chance."),
        "chanceBefore": Phrase.in_context(
            "web game", "Before move {number}, your chance was {chance}."
        ),
        "chanceAfter": Phrase.in_context(
            "web game", "After move {number}, your chance was {chance}."
        ),
        "playedHere": Phrase.in_context(
            "web game", "The move that you played here has a dashed outline."
        ),
        "playedAndBetter": Phrase.in_context(
            "web game",
            "The move that you played has a dashed outline. A better move is lit in yellow.",
        ),
        "shareText": Phrase.in_context(
            "web game", "This link opens the deal, with your moves so far."
        ),
        "copied": Phrase.in_context("web game", "The link is copied."),
        "localLink": Phrase.in_context(
            "web game", "The link works only on this computer, while the game's server is running."
        ),
        "leftBefore": Phrase.in_context(
            "web game",
            "Your last game here is kept under “Earlier games”.",
        ),
        "badLink": Phrase.in_context(
            "web game", "The link holds no game. It may have been cut short: ask for it again."
        ),
        "noSave": Phrase.in_context(
            "web game", "The stored game could not be opened, so it was set aside."
        ),
        "noStorage": Phrase.in_context("web game", "This browser will not store the game."),
        "noDownload": Phrase.in_context(
            "web game", "The download failed. Check your connection, and try again."
        ),
        "downloading": Phrase.in_context(
            "web game", "Downloading the game: {megabytes} MB so far…"
        ),
        "notServed": Phrase.in_context(
            "web game", "The table cannot start from a file. Open the page through a web server."
        ),
        "noStart": Phrase.in_context("web game", "The game could not start: {cause}"),
        "busyKernel": Phrase.in_context(
            "web game", "The notebook is busy with a cell. The game goes on when that has finished."
        ),
        "silentKernel": Phrase.in_context(
            "web game",
            "The notebook has not answered yet. If a cell is running, the game goes on afterwards."
            " If not, run the table's cell again.",
        ),
        "noAnswer": Phrase.in_context(
            "web game",
            "The game's server does not answer. Start it again, and go on from where you were.",
        ),
        "noKernel": Phrase.in_context(
            "web game",
            "The notebook does not answer. If its kernel was restarted, run the cell again."
            " Your game is under “Earlier games”.",
        ),
        "failed": Phrase.in_context("web game", "Something went wrong. Reload the page to go on."),
        "controls": Phrase.in_context(
            "web game",
            "Tap a card to play it, or drag it to where you want it."
            " Drop it in the wrong place, and you are told where it goes.",
        ),
        "longPress": Phrase.in_context(
            "web game", "Where the table scrolls, hold a card for a moment to drag it."
        ),
        # Translators: The letters are the same keys in every language.
        "keys": Phrase.in_context(
            "web game",
            "The arrow keys choose a card, and Enter plays it. Space lifts a card, and drops it."
            " Press U to undo, R to redo, H for a hint, O for the odds and N for a new game.",
        ),
        "dealKey": Phrase.in_context("web game", "Tap the reserve, or press D, to deal it."),
        "played": Phrase.in_context("web game", "{count} move", "{count} moves"),
        "ways": Phrase.in_context(
            "web game",
            "Of {ways} ways that the hidden cards could lie, {count} leaves a win.",
            "Of {ways} ways that the hidden cards could lie, {count} leave a win.",
        ),
        "noWays": Phrase.in_context(
            "web game", "Of {ways} ways that the hidden cards could lie, none leaves a win."
        ),
        # Translators: It counts ways that the hidden cards could lie.
        "unknownWays": Phrase.in_context(
            "web game",
            "{count} way that the hidden cards could lie was too hard to check.",
            "{count} ways that the hidden cards could lie were too hard to check.",
        ),
    }
)


def words_in(language: AnyLanguage) -> dict[str, Any]:
    """Each translation, with its slots still open."""
    return {
        name: _forms(phrase, language) if phrase.plural else phrase.template(language)
        for name, phrase in _WORDS.items()
    }


def _forms(phrase: Phrase, language: AnyLanguage) -> dict[str, Any]:
    """The forms of a counted message, and which one each count takes. They repeat after 100."""
    texts = [phrase.template(language, count) for count in range(200)]
    forms = sorted(set(texts))
    return {"forms": forms, "choices": "".join(str(forms.index(text)) for text in texts)}
