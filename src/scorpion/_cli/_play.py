"""A game in the terminal."""

import contextlib
import io
import os
import sys
from argparse import Namespace

from .. import Action, Card, Game, IllegalMoveError, ScorpionError
from .._base import Phrase, quote
from .._moves import spell_move
from ..solver import auto_finish, hint, winnable_deal
from . import _phrases as phrases
from ._commands import hint_text, table_with_heading
from ._files import check_replaceable, write_save
from ._sources import as_number, chosen_variant, load_game
from ._terminal import Terminal


def run_play(options: Namespace, terminal: Terminal) -> None:
    if options.source == "-":
        raise ScorpionError("play reads moves from standard input, so give it a number or a file")
    was_save = False
    if options.winnable:
        start = None if options.source is None else as_number(options.source)
        if start is None and options.source is not None:
            raise ScorpionError("--winnable picks a deal, so it cannot be used with a file")
        variant = chosen_variant(options)
        game = Game.new(variant, winnable_deal(variant, start))
    elif options.source is None:
        game = Game.new(chosen_variant(options))
    else:
        game, was_save = load_game(options)
    file = options.save or (options.source if was_save else None)
    resumes = was_save and os.path.realpath(file or "") == os.path.realpath(options.source)
    if options.save and not resumes:
        if os.path.exists(options.save):
            raise ScorpionError("the --save file exists: play that file, or choose another name")
        write_save(options.save, game)
    _Sitting(game, file, options, terminal).run()


class _Sitting:
    def __init__(
        self, game: Game, file: str | None, options: Namespace, terminal: Terminal
    ) -> None:
        self.game, self.file, self.terminal = game, file, terminal
        self.language: str = options.language
        self.json: bool = options.json
        self.autosave: str | None = options.save

    def run(self) -> None:
        prompt = "> " if sys.stdin and sys.stdin.isatty() and not self.json else ""
        if prompt:
            with contextlib.suppress(ImportError):
                import readline  # noqa: F401  (gives input() line editing and history)
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        self.report(self.say(phrases.HELP), changed=True)
        while sys.stdin:
            try:
                line = input(prompt).strip("\ufeff \t\r")
            except EOFError:
                return
            if line.lower() in ("quit", "exit", "q", "avslutt"):
                return
            before = self.game
            try:
                message = self.obey(line)
                if self.autosave and self.game is not before:
                    write_save(self.autosave, self.game)
            except IllegalMoveError as error:
                message = error.refusal.describe(self.language)
            except ScorpionError as error:
                message = str(error)
            self.report(message, changed=self.game is not before or not line)

    def say(self, phrase: Phrase, **slots: object) -> str:
        return phrase.say(self.language, **slots)

    def report(self, message: str, *, changed: bool) -> None:
        view = self.game.tableau.view()
        if self.json:
            self.terminal.say_json({"view": view.to_dict(), "message": message})
            return
        if changed:
            self.terminal.say("\n" + table_with_heading(self.terminal, view, self.language))
        if message:
            self.terminal.say(message)

    def obey(self, line: str) -> str:
        """Carry out one line, and return what there is to say about it."""
        game, tableau = self.game, self.game.tableau
        word, _, rest = line.partition(" ")
        if word.lower() in ("save", "lagre"):
            return self.save(os.path.expanduser(rest.strip(" \"'")) or self.file)
        match line.lower():
            case "":
                pass
            case "undo" | "u" | "angre":
                if not game.can_undo:
                    return self.say(phrases.NOTHING_TO_UNDO)
                self.game = game.undo()
            case "redo" | "igjen":
                if not game.can_redo:
                    return self.say(phrases.NOTHING_TO_REDO)
                self.game = game.redo()
            case "restart" | "omstart":
                self.game = game.restart()
            case "hint" | "h":
                return hint_text(tableau.view(), hint(tableau.view()), self.language)
            case "moves" | "trekk":
                return " ".join(map(str, tableau.legal_moves())) or self.say(phrases.NO_MOVES)
            case "finish" | "fullfør" | "fullfoer":
                moves = auto_finish(tableau)
                if moves is None:
                    return self.say(phrases.NO_FINISH)
                for move in moves:
                    self.game = self.game.play(move)
            case "help" | "?" | "hjelp":
                return self.say(phrases.HELP)
            case _:
                self.game = game.play(self.read_move(line))
        return ""

    def read_move(self, line: str) -> Action:
        try:
            card = Card.parse(line)
        except ScorpionError:
            try:
                spell_move(line)
            except ScorpionError:
                raise ScorpionError(self.say(phrases.NOT_UNDERSTOOD, text=quote(line))) from None
            return self.game.tableau.parse_move(line)
        move = self.game.tableau.tap_move(line)
        if move is None:
            raise ScorpionError(self.say(phrases.NO_MOVE_FOR, card=card.describe(self.language)))
        return move

    def save(self, file: str | None) -> str:
        if file is None:
            return self.say(phrases.NAME_A_FILE)
        check_replaceable(file, self.game)
        write_save(file, self.game)
        self.file = file
        return self.say(phrases.SAVED, file=file)
