// What the button Odds shows: the chance of winning, and how often each move leaves a win.

class Odds {
  // `chip` makes the small button for a move.
  constructor(session, chip) {
    const { screen, client, board } = session;
    Object.assign(this, { session, screen, client, board, chip, moves: [] });
    session.addEventListener("scene", () => this.refresh());
  }

  toggle(shown = this.screen.$("odds-button").ariaPressed === "false") {
    this.screen.$("odds-button").ariaPressed = shown;
    this.refresh();
  }

  refresh() {
    const [{ session, screen }, { $ }, { game }] = [this, this.screen, this.session.scene];
    this.client.stop("odds");
    $("odds").hidden = $("odds-button").ariaPressed === "false" || session.isOver();
    this.showChance(null);
    this.showMoves([], screen.word("thinking"));
    if ($("odds").hidden) return;
    this.client.search("odds", async (ask) => {
      try {
        this.showChance((await ask("chance", { game })).chance);
        const { moves, worked_out, message } = await ask("odds", { game, time_limit: 5 });
        this.showMoves(worked_out ? moves : [], message ?? "");
      } catch (error) {
        if (error.code !== STOPPED) $("odds").hidden = true;
        throw error;
      }
    });
  }

  // There is no estimate under rules for which it has not been checked.
  showChance(chance) {
    const [{ screen }, line] = [this, this.screen.$("chance")];
    line.hidden = chance === null;
    line.textContent = line.hidden ? "" : screen.word("chance", { chance: screen.percent(chance) });
    setVariables(line, { share: `${100 * chance}%` });
  }

  showMoves(moves, note) {
    const { $ } = this.screen;
    Object.assign(this, { moves, note });
    $("odds-heading").hidden = !moves.length;
    $("odds-moves").replaceChildren(...moves.map((each) => this.chipFor(each)));
    this.compareWith(this.hinted);
  }

  // Under the odds stands why there are none, or why the hint is not the move that they put first.
  compareWith(hinted) {
    const [{ moves, screen }, found] = [this, this.moves.find(({ move }) => move === hinted)];
    const differs = found && found.odds.winnable < moves[0].odds.winnable;
    this.hinted = hinted;
    screen.$("odds-note").textContent = differs ? screen.word("differ") : this.note;
  }

  chipFor({ move, message, odds: { winnable, unwinnable, unknown } }) {
    const [{ screen }, ways] = [this, winnable + unwinnable + unknown];
    const share =
      unknown < ways ? screen.percent(winnable / ways, (winnable + unknown) / ways) : "?";
    const isCounted = ways > 1 && (winnable || !unknown);
    const sentences = [
      `${message}.`,
      isCounted && screen.word(winnable ? "ways" : "noWays", { ways, count: winnable }),
      unknown && screen.word("unknownWays", { count: unknown }),
    ];
    const text = sentences.filter(Boolean).join(" ");
    const show = () => {
      screen.say(text);
      this.board.point(move);
    };
    return this.chip(move, `${text} ${share}`, show, make("b", {}, share));
  }
}
