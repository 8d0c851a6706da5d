"""A game in the terminal."""

import enum
import os
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import reduce
from itertools import compress, product
from textwrap import fill

from .. import Action, Card, Game, IllegalMoveError, Move, Status, ToCell, ToFoundation
from .._base.errors import ScorpionError, quote
from .._base.language import OR, AnyLanguage, Phrase, series
from .._cards.wording import mention
from .._moves import spell_move
from .._text.drawing import LINE_WIDTH
from .._text.localised_moves import (
    CELL_WORDS,
    FOUNDATION_WORDS,
    RESERVE_WORDS,
    card_signs,
    first_word,
    in_english,
    is_one_of,
    notation,
)
from .._text.writing import tell_locks
from ..solver import auto_finish, hint
from .arguments import picks_a_deal
from .coaching import hint_text, line_text, odds_lines, review_lines
from .files import NotSavedError, SaveFile
from .sources import code_of, load_game, name_clash, say_deal_number
from .terminal import Terminal


class Word(enum.Enum):
    """What a player can type. Each has its spellings, with commas between. Help shows the first."""

    # Translators: For each command, give one or more single words, with commas between them.
    UNDO = Phrase.in_context("command", "undo, u")
    REDO = Phrase.in_context("command", "redo")
    RESTART = Phrase.in_context("command", "restart")
    HINT = Phrase.in_context("command", "hint, h")
    ODDS = Phrase.in_context("command", "odds")
    REVIEW = Phrase.in_context("command", "review")
    MOVES = Phrase.in_context("command", "moves")
    FINISH = Phrase.in_context("command", "finish")
    CODE = Phrase.in_context("command", "code")
    SAVE = Phrase.in_context("command", "save")
    HELP = Phrase.in_context("command", "help, rules, ?")
    QUIT = Phrase.in_context("command", "quit, exit, q")
    RESERVE = RESERVE_WORDS
    CELL = CELL_WORDS
    FOUNDATION = FOUNDATION_WORDS


# Translators: {moves} is a list of the kinds of move that follow.
_TYPE_A_MOVE = Phrase("Type a move: {moves}.")
# Translators: Two examples, a card to column 7 and a card onto a card, typed as a player would.
_CARD_MOVES = Phrase("5S 7, 5S 6S")
_CELL_MOVE = Phrase("5S {cell}")
_FOUNDATION_MOVE = Phrase("5S {foundation}")
_CARD_ALONE = Phrase("a card alone to send it where it fits")
# Translators: Each slot is the word for a command.
_WORDS = Phrase(
    "Also: {undo}, {redo}, {restart}, {hint}, {odds}, {review}, {moves}, {finish}, {code}, "
    "{save} [FILE], {help} (with the rules), {quit}."
)
_AFTER_A_LOSS = Phrase(
    "Type {undo} or {restart} to try again, or {review} to learn what went wrong."
)
_NOT_UNDERSTOOD = Phrase("{text} is not a move or a command; type {help} to see them")
_NO_MOVES = Phrase("There is no legal move")
_NO_MOVE_FOR = Phrase("{card} has no move")
_NO_FINISH = Phrase(
    "The game can be finished for you only when no card is hidden and a win is in sight"
)
_NOTHING_TO_UNDO = Phrase("There is no move to undo")
_NOTHING_TO_REDO = Phrase("There is no move to redo")
_SAVED = Phrase("Saved in {file}")
_NAME_A_FILE = Phrase("Name a file, as in: {save} game.json")
# Translators: {cards} is a row of cards in short, such as "A♠ 2♠".
_WENT_HOME = Phrase("Sent to the foundations for you: {cards}")
_STOPPED = Phrase("Stopped")


def first_words(language: AnyLanguage) -> dict[str, str]:
    return {word.name.lower(): first_word(word.value, language) for word in Word}


def command_for(text: str, language: AnyLanguage) -> Word | None:
    """The command that a word gives. The English and Norwegian words work in any language."""
    pairs = product((language, "en", "nb"), Word)
    return next((word for each, word in pairs if is_one_of(text, word.value, each)), None)


def run_play(options: Namespace, terminal: Terminal) -> None:
    if options.source == "-":
        raise ScorpionError("play reads moves from standard input, so give it a number or a file")
    autosave = None if options.save is None else SaveFile(options.save)
    game, is_save = load_game(options, terminal)
    opened = SaveFile(options.source, holds=game) if is_save else None
    if autosave:
        if opened and opened.path == autosave.path:
            autosave = opened
        elif os.path.lexists(autosave.path):
            raise ScorpionError("the --save file exists: play that file, or choose another name")
        autosave.write(game.autoplay())
    _Session(game, autosave or opened, autosave, options, terminal).run()


class _Session:
    def __init__(
        self,
        game: Game,
        file: SaveFile | None,
        autosave: SaveFile | None,
        options: Namespace,
        terminal: Terminal,
    ) -> None:
        self.game, self.options, self.terminal = game, options, terminal
        #: Where a bare ``save`` writes, and where every move does.
        self.file, self.autosave = file, autosave
        self.language: AnyLanguage = options.language

    def run(self) -> None:
        went = self.go_on_from(self.game)
        self.report(f"{self.greeting()}\n{went}".rstrip(), redraw=True)
        for line in self.terminal.typed_lines("" if self.options.json else "> "):
            if command_for(line, self.language) is Word.QUIT:
                return
            before = self.game
            message = self.answer(line)
            self.report(message, redraw=self.game is not before or not line)

    def say(self, phrase: Phrase, **slots: object) -> str:
        return phrase.sentence(self.language, **{**first_words(self.language), **slots})

    def report(self, message: str, *, redraw: bool) -> None:
        view = self.game.tableau.view()
        if self.options.json:
            self.terminal.say_json({"view": view.to_dict(), "message": message})
            return
        if redraw:
            self.terminal.say("")
            self.terminal.draw(view, self.language)
            for sentence in tell_locks(view.locked_cards(), view.closed_columns(), self.language):
                self.terminal.say(fill(sentence, LINE_WIDTH))
            if view.status is Status.LOST and self.game.can_undo_turn:
                self.terminal.say(self.say(_AFTER_A_LOSS))
        if message:
            self.terminal.say(message)

    def greeting(self) -> str:
        lines = [self.what_to_type()]
        if self.options.source is None or picks_a_deal(self.options):
            lines.insert(0, say_deal_number(self.game, self.language))
        if self.autosave and (clash := name_clash(self.autosave.name, self.language)):
            lines.append(clash)
        return "\n".join(lines)

    def what_to_type(self) -> str:
        variant = self.game.tableau.variant
        words = first_words(self.language)
        phrases = _CARD_MOVES, _CELL_MOVE, _FOUNDATION_MOVE
        examples = [phrase.say(self.language, **words) for phrase in phrases]
        if not {Card.parse("5S"), Card.parse("6S")} <= {*variant.cards}:
            card = variant.cards[0]
            actions = Move(card, 0), ToCell(card), ToFoundation(card)
            examples = [notation(move, self.language) for move in actions]
        kinds = [
            *compress(examples, (True, variant.cells, variant.foundations)),
            *[words["reserve"]] * bool(variant.reserve_size and not variant.open_reserve),
            _CARD_ALONE.say(self.language),
        ]
        moves = series(kinds, OR, self.language)
        sentences = self.say(_TYPE_A_MOVE, moves=moves), self.say(_WORDS)
        return "\n".join(fill(sentence, LINE_WIDTH) for sentence in sentences)

    def answer(self, line: str) -> str:
        """Carry out one line, and return what there is to say about it."""
        before = self.game
        try:
            message = self.obey(line)
            if self.autosave and self.game is not before:
                self.autosave.write(self.game)
        except IllegalMoveError as error:
            return error.refusal.describe(self.language)
        except NotSavedError as error:
            return error.describe(self.language)
        except ScorpionError as error:
            return str(error)
        except KeyboardInterrupt:  # giving up on a long answer must not cost the game
            if not self.terminal.has_keyboard:
                raise
            return self.say(_STOPPED)
        return message

    def obey(self, line: str) -> str:
        game, tableau, language = self.game, self.game.tableau, self.language
        view, time_limit = tableau.view(), self.options.time_limit
        word, *rest = line.split(maxsplit=1) or [""]
        command = command_for(word, language)
        match command if command is Word.SAVE or not rest else None:
            case Word.SAVE:
                return self.save("".join(rest).strip("\"'"))
            case Word.UNDO:
                if not game.can_undo_turn:
                    return self.say(_NOTHING_TO_UNDO)
                self.game = game.undo(autoplay=True)
            case Word.REDO:
                if not game.can_redo:
                    return self.say(_NOTHING_TO_REDO)
                self.game = game.redo(autoplay=True)
                return self.sent_home_since(game.redo())
            case Word.RESTART:
                return self.go_on_from(game.restart())
            case Word.HINT:
                return hint_text(view, hint(view, time_limit=time_limit), language)
            case Word.ODDS:
                return self.as_they_come(odds_lines(view, language, time_limit))
            case Word.REVIEW:
                return self.as_they_come(review_lines(game, language, time_limit))
            case Word.MOVES:
                legal = [notation(move, language) for move in tableau.legal_moves()]
                return " ".join(legal) or self.say(_NO_MOVES)
            case Word.FINISH:
                moves = auto_finish(tableau)
                if moves is None:
                    return self.say(_NO_FINISH)
                self.game = reduce(Game.play, moves, game)
            case Word.CODE:
                return code_of(game)
            case Word.HELP:
                rules = fill(tableau.variant.describe_rules(language), LINE_WIDTH)
                return f"{rules}\n\n{self.what_to_type()}"
            case _ if line:
                return self.make(self.read_move(line))
        return ""

    def make(self, move: Action) -> str:
        """A move, or a supermove. One with no route is still played, so as to get its refusal."""
        moves = self.game.tableau.route(move) or (move,)
        went = self.go_on_from(reduce(Game.play, moves, self.game))
        return f"{line_text(moves, self.language)}\n{went}".rstrip() if len(moves) > 1 else went

    def go_on_from(self, game: Game) -> str:
        self.game = game.autoplay()
        return self.sent_home_since(game)

    def sent_home_since(self, game: Game) -> str:
        """Say which cards the safe moves took, since the table shows only the end."""
        moves = self.game.moves[len(game.moves) :]
        cards = [card_signs(m.card, self.language) for m in moves if isinstance(m, ToFoundation)]
        return fill(self.say(_WENT_HOME, cards=" ".join(cards)), LINE_WIDTH) if cards else ""

    def as_they_come(self, lines: Iterator[str]) -> str:
        """Show a slow answer line by line. JSON has one message for a turn, so there it waits."""
        if self.options.json:
            return "\n".join(lines)
        for line in lines:
            self.terminal.say(line)
        return ""

    def read_move(self, line: str) -> Action:
        """A move, or a card alone."""
        tableau = self.game.tableau
        for text in (line, in_english(line, self.language)):
            if _can_read(spell_move, text):
                return tableau.parse_move(line, self.language)
            if _can_read(Card.parse, text):
                if move := tableau.tap_move(text):
                    return move
                card = mention(Card.parse(text), self.language)
                raise ScorpionError(self.say(_NO_MOVE_FOR, card=card))
        raise ScorpionError(self.say(_NOT_UNDERSTOOD, text=quote(line)))

    def save(self, name: str) -> str:
        file = SaveFile(os.path.expanduser(name)) if name else self.file
        if file is None:
            return self.say(_NAME_A_FILE)
        if self.autosave and self.autosave.path == file.path:
            file = self.autosave  # so that it knows what its file now holds
        file.write(self.game, asked=True)
        self.file = file
        lines = self.say(_SAVED, file=file.name), name_clash(file.name, self.language)
        return "\n".join(filter(None, lines))


def _can_read(read: Callable[[str], object], text: str) -> bool:
    with suppress(ScorpionError):
        read(text)
        return True
    return False
