"""The page's own words. serve.py writes them out in each language, to show before Python loads."""


def words(pgettext, npgettext):
    return {
        "title": pgettext("web game", "Scorpion"),
        # Translators: Six buttons share one row on a phone, so keep these short. It starts a game.
        "new": pgettext("web game", "New"),
        "undo": pgettext("web game", "Undo"),
        "redo": pgettext("web game", "Redo"),
        "hint": pgettext("web game", "Hint"),
        # Translators: A short button, which shows each move's chance of a win.
        "odds": pgettext("web game", "Odds"),
        "share": pgettext("web game", "Share"),
        "help": pgettext("web game", "Help"),
        # Translators: A button that plays the last moves of a game that is as good as won.
        "finish": pgettext("web game", "Finish"),
        "cancel": pgettext("web game", "Cancel"),
        "close": pgettext("web game", "Close"),
        "retry": pgettext("web game", "Try again"),
        "language": pgettext("web game", "Language"),
        "score": pgettext("web game", "Score"),
        "moves": pgettext("web game", "Moves"),
        # Translators: A deal is one shuffle of the cards, known by its number.
        "deal": pgettext("web game", "Deal {number}"),
        "edited": pgettext("web game", "edited"),
        "table": pgettext("web game", "Card table. Use the arrow keys."),
        "cells": pgettext("web game", "Cells"),
        "reserve": pgettext("web game", "Reserve"),
        # Translators: For a screen reader. {card} is a card's name, "face-down card" or "empty".
        "inColumn": pgettext("web game", "{card}, column {number}"),
        "inCell": pgettext("web game", "{card}, cell {number}"),
        "inReserve": pgettext("web game", "{card}, reserve"),
        "faceDown": pgettext("web game", "face-down card"),
        "empty": pgettext("web game", "empty"),
        "newGame": pgettext("web game", "New game"),
        # Translators: The label of the list of variants.
        "variant": pgettext("web game", "Game"),
        "number": pgettext("web game", "Deal number"),
        "random": pgettext("web game", "Random"),
        "level": pgettext("web game", "Difficulty"),
        "any": pgettext("web game", "Any deal"),
        "winnable": pgettext("web game", "Can be won"),
        "easy": pgettext("web game", "Easy"),
        "medium": pgettext("web game", "Medium"),
        "hard": pgettext("web game", "Hard"),
        "anyTime": pgettext("web game", "Deal the reserve at any time"),
        "remove": pgettext("web game", "Remove finished runs"),
        # Translators: A button that deals the cards of a new game.
        "dealCards": pgettext("web game", "Deal"),
        "today": pgettext("web game", "Today's deal"),
        "restart": pgettext("web game", "Restart"),
        "earlier": pgettext("web game", "Earlier games"),
        "kept": pgettext("web game", "Your game is kept under “Earlier games”."),
        # Translators: A short button, which returns to the game that the player has just left.
        "back": pgettext("web game", "Go back"),
        "fourColours": pgettext("web game", "Four suit colours"),
        "badNumber": pgettext(
            "web game",
            "Write a whole number from 1 up, of at most 20 digits, or leave the field empty.",
        ),
        "searching": pgettext("web game", "Looking for a deal that can be won…"),
        "noDeal": pgettext(
            "web game", "No such deal was found. Choose another difficulty, or “Any deal”."
        ),
        "loading": pgettext("web game", "Shuffling…"),
        "thinking": pgettext("web game", "Thinking…"),
        "welcome": pgettext("web game", "Tap or drag a face-up card. The rules are under Help."),
        "stuck": pgettext("web game", "That card has nowhere to go yet."),
        "mustDeal": pgettext("web game", "No card can make progress. Tap the reserve to deal it."),
        "noHint": pgettext("web game", "The hint finds no way on"),
        # Translators: The heading of the moves that the hint has in mind.
        "plan": pgettext("web game", "The hint's plan"),
        "chances": pgettext("web game", "The chance that each move leaves a win"),
        "rewind": pgettext("web game", "Back to where it could be won"),
        "lookingBack": pgettext("web game", "Looking back through the game…"),
        "rewound": pgettext("web game", "From here the game can still be won."),
        "noSlip": pgettext("web game", "No turning point was found. Restart, or try a new game."),
        # Translators: A button that has the moves of a finished game judged.
        "review": pgettext("web game", "Review"),
        "reviewing": pgettext("web game", "Reviewing the game…"),
        "reviewed": pgettext("web game", "Moves reviewed: {reached} of {moves}."),
        "faults": pgettext("web game", "Mistakes: {mistakes}. Bad luck: {unlucky}."),
        "unjudged": pgettext("web game", "Too hard to judge: {unknown}."),
        "shareText": pgettext("web game", "This link opens the deal, with your moves so far."),
        "copied": pgettext("web game", "The link is copied."),
        "badLink": pgettext(
            "web game", "The link holds no game. It may have been cut short: ask for it again."
        ),
        "noSave": pgettext("web game", "The stored game could not be opened, so it was set aside."),
        "noStorage": pgettext("web game", "This browser will not store the game."),
        "noDownload": pgettext(
            "web game", "The download failed. Check your connection, and try again."
        ),
        "failed": pgettext("web game", "Something went wrong. Reload the page to go on."),
        "controls": pgettext(
            "web game",
            "Tap a card to play it, or drag it to where you want it."
            " Drop it in the wrong place, and you are told where it goes.",
        ),
        # Translators: The letters are the same keys in every language.
        "keys": pgettext(
            "web game",
            "Keys: arrows choose a card, and Enter plays it. Space lifts and drops."
            " U undo, R redo, H hint, O odds, N new game.",
        ),
        "dealKey": pgettext("web game", "Tap the reserve, or press D, to deal it."),
        "played": npgettext("web game", "{count} move", "{count} moves"),
        "ways": npgettext(
            "web game",
            "Of {ways} ways that the hidden cards could lie, {count} leaves a win.",
            "Of {ways} ways that the hidden cards could lie, {count} leave a win.",
        ),
    }
