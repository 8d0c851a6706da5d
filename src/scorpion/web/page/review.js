// The panel: how a game ended, the way back to where it could be won, and the review of its moves.

const TURNING_POINT_BUDGET = 5000;

class Review {
  constructor(session) {
    const { screen, client } = session;
    Object.assign(this, { session, screen, client });
    session.addEventListener("scene", () => {
      const [{ current }, { save, verdict }] = [this, session.scene];
      if (current && current.start !== save?.start)
        this.close(); // it belongs to its game
      else if (current && current.language !== screen.language) this.begin(current);
      this.offerWaysOn(session.isOver() ? verdict : "");
    });
  }

  // The way back is offered only once it is found.
  offerWaysOn(heading) {
    const [{ $ }, { game, view, can_undo: begun }] = [this.screen, this.session.scene];
    const say = (text) => $("looking-back").replaceChildren(text ?? "");
    this.client.stop("lookingBack");
    $("verdict").textContent = heading;
    $("next-steps").hidden = !heading;
    $("panel").hidden = !heading && !this.current;
    $("rewind").hidden = true;
    say("");
    if (!heading || !begun || view.status === "won") return;
    say(this.screen.word("lookingBack"));
    this.client.search("lookingBack", async (ask) => {
      const limits = { budget: TURNING_POINT_BUDGET, time_limit: 10 };
      const point = await ask("point_of_no_return", { game, ...limits });
      if (point) {
        const then = await ask("seek", { game, played: point.index });
        const { moves } = await ask("solve", { game: then.game, ...limits });
        this.wayBack = { game, played: point.index, line: moves?.length ? moves : [point.better] };
        $("rewind").hidden = false;
        return say("");
      }
      const { remarks } = await ask("review", { game, count: 1, samples: 1 });
      say(remarks[0]?.deal_message);
    });
  }

  // Goes back, and gives the moves that win from there.
  async rewind() {
    const { game, played, line } = this.wayBack;
    await this.session.replace("seek", { game, played });
    return line;
  }

  begin({ game, played, start } = { ...this.session.scene, ...this.session.scene.save }) {
    const { $, language } = this.screen;
    const review = { game, played, start, language, remarks: [], next: 0 };
    this.current = review;
    $("remarks").replaceChildren();
    $("panel").hidden = $("review").hidden = false;
    this.sumUp();
    this.client.search("reviewing", async (ask) => {
      while (review.next !== null) {
        const { remarks, next } = await ask("review", { game, start: review.next, count: 10 });
        Object.assign(review, { remarks: [...review.remarks, ...remarks], next });
        const marked = remarks.filter(({ judgement }) =>
          ["mistake", "unlucky"].includes(judgement),
        );
        $("remarks").append(...marked.map((remark) => this.remarkButton(remark)));
        this.sumUp();
      }
    });
  }

  remarkButton({ index, judgement, message, better, played }) {
    const { session } = this;
    const jump = async () => {
      if (!this.current) return; // another tab has started another game
      await session.replace("seek", { game: this.current.game, played: index });
      session.board.point(better ?? played);
    };
    const onclick = () => session.enqueue(jump);
    return make("button", { className: judgement, onclick }, `${index + 1}. ${message}`);
  }

  sumUp() {
    const [{ screen }, { played: moves, remarks, next }] = [this, this.current];
    const count = (kind) => remarks.filter(({ judgement }) => judgement === kind).length;
    screen.$("summary").textContent = [
      remarks[0]?.deal_message ?? "",
      screen.word("reviewed", { reached: next ?? moves, moves }),
      screen.word("faults", { mistakes: count("mistake"), unlucky: count("unlucky") }),
      count("unknown") ? screen.word("unjudged", { unknown: count("unknown") }) : "",
    ].join(" ");
  }

  close() {
    this.client.stop("reviewing", "lookingBack");
    this.current = null;
    this.screen.$("panel").hidden = this.screen.$("review").hidden = true;
  }
}
