// The hint, the odds and the way to finish. A move ends each of their searches.

// Where all cards show from the start, a longer way to finish would give the game away.
const LONGEST_OPEN_FINISH = 12;

class Coach {
  constructor(session, review) {
    const { screen, client, board } = session;
    Object.assign(this, { session, review, screen, client, board, plan: { steps: [] } });
    session.addEventListener("scene", () => {
      client.stop("hint");
      this.follow();
      this.study();
    });
  }

  hint() {
    const { session, screen } = this;
    if (this.plan.steps.length) return this.showStep();
    if (session.isOver()) return this.review.offerWaysOn(session.scene.verdict);
    screen.tell("thinking");
    this.client.search("hint", async (ask) => {
      const found = await ask("hint", { game: session.scene.game, time_limit: 2 });
      if (!found) {
        screen.say("");
        return this.review.offerWaysOn(screen.word("noHint"));
      }
      this.adopt(found.line.map((move, step) => ({ move, message: `${found.plan[step]}.` })));
      this.plan.steps[0].message = found.message;
      this.showStep();
    });
  }

  // A fair hint may well repeat the move that lost. So hints keep to this line, as the player does.
  rescue(moves) {
    this.adopt(moves.map((move) => ({ move })));
    this.showStep(this.screen.word("rewound"));
  }

  adopt(steps) {
    const { played, save } = this.session.scene;
    this.plan = { steps, played, start: save?.start };
    const shown = steps.filter(({ message }) => message);
    this.screen.$("plan").hidden = shown.length < 2;
    const chips = shown.map(({ move, message }, step) => {
      const later = this.screen.word("later", { number: step + 1, move: message });
      const show = () => (step ? this.screen.say(later) : this.showStep());
      return this.chip(move, step ? later : message, show, make("small", {}, step + 1));
    });
    this.screen.$("plan-moves").replaceChildren(...chips);
  }

  // The plan goes on if its move was made. Safe moves that followed may have done later steps.
  follow() {
    const [{ steps, played, start }, { moves, save, cards }] = [this.plan, this.session.scene];
    const made = moves.slice(played);
    const followed = made[0] === steps[0]?.move && (!start || start === save?.start);
    const left = followed ? [...steps] : [];
    for (const move of made) {
      const step = left.findIndex((each) => each.move === move);
      if (step >= 0) left.splice(step, 1);
    }
    const [name, to] = left[0]?.move.split(">") ?? [];
    this.adopt(to && !cards[name] ? [] : left);
    if (this.plan.steps[0]?.message) this.showStep();
  }

  showStep(opening = "") {
    const [{ move, message }] = this.plan.steps;
    const sentence = message ?? this.screen.word("keepsWin", { move: this.spell(move) });
    this.screen.say(`${opening} ${sentence}`.trim());
    this.board.point(move);
    this.noteOdds();
  }

  // Under the odds stands why there are none, or why the hint is not the move that they put first.
  noteOdds() {
    const [{ odds, screen }, [step]] = [this, this.plan.steps];
    const hinted = step?.message && odds?.moves.find(({ move }) => move === step.move);
    const differs = hinted && hinted.odds.winnable < odds.moves[0].odds.winnable;
    screen.$("odds-note").textContent = differs ? screen.word("differ") : (odds?.message ?? "");
  }

  spell(move) {
    const [card, to] = move.split(">");
    return to ? `${this.board.face(card).name} → ${this.signFor(move)}` : this.signFor(move);
  }

  signFor(move) {
    const [card, to] = move.split(">");
    if (!to) return this.screen.word("reserve");
    return { cell: "◯", foundation: `[${SUIT_SIGNS[card[1]]}\ufe0e]` }[to] ?? to;
  }

  // A move as a small button: the top of its card, and where it goes.
  chip(move, ariaLabel, onclick, note) {
    const [card, to] = move.split(">");
    const picture = make("i", { innerHTML: to ? this.board.face(card).svg : this.board.art.back });
    const text = `${to ? "→ " : ""}${this.signFor(move)}`;
    return make("button", { ariaLabel, onclick }, picture, text, note);
  }

  oddsChip({ move, message, odds: { winnable, unwinnable, unknown } }) {
    const { screen } = this;
    const ways = winnable + unwinnable + unknown;
    const percent = new Intl.NumberFormat(screen.language, { style: "percent" });
    const [least, most] = [winnable / ways, (winnable + unknown) / ways];
    let share = "?";
    const sentences = [`${message}.`];
    if (unknown < ways) {
      share = unknown ? percent.formatRange(least, most) : percent.format(least);
      const name = winnable ? "ways" : "noWays";
      if (ways > 1 && (winnable || !unknown)) {
        sentences.push(screen.word(name, { ways, count: winnable }));
      }
    }
    if (unknown) sentences.push(screen.word("unjudged", { unknown }));
    const show = () => {
      screen.say(sentences.join(" "));
      this.board.point(move);
    };
    return this.chip(move, `${sentences.join(" ")} ${share}`, show, make("b", {}, share));
  }

  toggleOdds() {
    const button = this.screen.$("odds-button");
    button.ariaPressed = button.ariaPressed === "false";
    this.study();
  }

  study() {
    const [{ session, screen }, { $ }] = [this, this.screen];
    const { game, view, save, deals_left: deals } = session.scene;
    $("odds").hidden = $("odds-button").ariaPressed === "false" || session.isOver();
    $("odds-moves").textContent = screen.word("thinking");
    this.odds = null;
    this.noteOdds();
    $("finish").hidden = true;
    this.client.search("study", async (ask) => {
      if (!$("odds").hidden) {
        const asking = ask("odds", { game, samples: 50, time_limit: 5 });
        const odds = await asking.catch((error) => {
          if (error.code !== STOPPED) $("odds-moves").replaceChildren();
          throw error;
        });
        const shown = odds.worked_out ? odds.moves : [];
        $("odds-moves").replaceChildren(...shown.map((each) => this.oddsChip(each)));
        this.odds = odds;
        this.noteOdds();
      }
      if (!save || session.isOver() || deals || view.columns.some((each) => each.face_down)) return;
      this.finish = (await ask("auto_finish", { game, budget: 3000 })).moves;
      const longest = save.variant.face_down_counts.some(Boolean) ? Infinity : LONGEST_OPEN_FINISH;
      $("finish").hidden = !this.finish.length || this.finish.length > longest;
    });
  }

  async playToTheEnd() {
    if (this.screen.$("finish").hidden) return; // a move came first
    const pause = matchMedia("(prefers-reduced-motion)").matches ? 0 : GLIDE_MILLISECONDS / 2;
    for (const move of this.finish) {
      await this.session.change("play", { move, autoplay: false });
      await new Promise((done) => setTimeout(done, pause));
    }
  }
}
