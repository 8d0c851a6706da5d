// The hint and the way to finish. A move ends each of their searches.

// Where all cards show from the start, a longer way to finish would give the game away.
const LONGEST_OPEN_FINISH = 12;

class Coach {
  constructor(session, { ending }) {
    const { screen, client, board } = session;
    Object.assign(this, { session, ending, screen, client, board, plan: { steps: [] } });
    this.odds = new Odds(session, (...parts) => this.chip(...parts));
    session.addEventListener("scene", () => {
      client.stop("hint");
      this.follow();
      this.suggestDealing();
      this.lookForFinish();
    });
  }

  hint() {
    const { session, screen, ending } = this;
    if (this.plan.steps.length) return this.showStep();
    if (session.isOver()) return ending.show(session.scene.verdict);
    screen.tell("thinking");
    this.client.search("hint", async (ask) => {
      const steps = await this.advise(ask);
      this.adopt(steps);
      if (steps.length) return this.showStep();
      screen.say("");
      ending.show(screen.word("noHint"));
    });
  }

  // The moves of a plan, each with its sentences.
  // A fair hint may well repeat the move that lost, so hints keep to a way back as the player does.
  async advise(ask) {
    const [{ game }, move] = [this.session.scene, await this.ending.nextWinningMove(ask)];
    if (move) {
      const { move_message } = await ask("describe", { game, move });
      return [{ move, message: `${this.screen.word("canWin")} ${move_message}.` }];
    }
    const found = await ask("hint", { game, time_limit: 2 });
    const sentences = (step) => (step ? `${found.plan[step]}.` : found.message);
    return found?.line.map((move, step) => ({ move, message: sentences(step) })) ?? [];
  }

  // Moves that gain nothing by themselves can still lead somewhere, so the hint is asked first.
  suggestDealing() {
    const [{ screen, board }, { must_deal, save }] = [this, this.session.scene];
    if (!must_deal || !save || this.plan.steps.length) return;
    this.client.search("hint", async (ask) => {
      const [[step], { textContent, dataset }] = [await this.advise(ask), screen.$("message")];
      if (step?.move !== "reserve" || (textContent && dataset.word !== "welcome")) return;
      screen.tell("mustDeal");
      board.point("reserve");
    });
  }

  adopt(steps) {
    const { played, save } = this.session.scene;
    this.plan = { steps, played, start: save?.start };
    this.odds.compareWith(steps[0]?.move);
    this.screen.$("plan").hidden = steps.length < 2;
    const chips = steps.map(({ move, message }, step) => {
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
    if (this.plan.steps.length) this.showStep();
  }

  showStep() {
    const [{ move, message }] = this.plan.steps;
    this.screen.say(message);
    this.board.point(move);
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

  lookForFinish() {
    const [{ session }, { $ }] = [this, this.screen];
    const { game, view, save, deals_left: deals } = session.scene;
    this.client.stop("finish");
    $("finish").hidden = true;
    if (!save || session.isOver() || deals || view.columns.some((each) => each.face_down)) return;
    this.client.search("finish", async (ask) => {
      this.finish = (await ask("auto_finish", { game, budget: 3000 })).moves;
      const longest = save.variant.face_down_counts.some(Boolean) ? Infinity : LONGEST_OPEN_FINISH;
      $("finish").hidden = !this.finish.length || this.finish.length > longest;
    });
  }

  async playToTheEnd() {
    if (this.screen.$("finish").hidden) return; // a move came first
    const pause = matchMedia("(prefers-reduced-motion)").matches ? 0 : GLIDE_MILLISECONDS / 2;
    for (const move of this.finish) {
      await this.session.play(move, false);
      await new Promise((done) => setTimeout(done, pause));
    }
  }
}
