// The review of a game's moves: the chart of its chance, and the moves that mattered.

const MOVES_IN_A_CALL = 50;
// A move is listed for a fall in the chance as large as this, even if the move was fine.
const LEAST_LISTED_FALL = 0.2;

class Review {
  constructor(session) {
    const { screen, client } = session;
    Object.assign(this, { session, screen, client, ending: new Ending(session) });
    this.chart = new Chart(screen, () => this.followSlider());
    session.addEventListener("scene", () => {
      if (!this.current) return;
      if (!this.covers(session.scene)) this.close();
      else if (this.current.language !== screen.language) this.judge(this.current);
      else this.showPosition();
    });
  }

  // A review belongs to its game. Undo, Redo and a jump stay in it, and any other move leaves it.
  covers({ save, moves, can_redo }) {
    const { start, moves: all } = this.current;
    const isOnItsLine = save?.start === start && moves.every((move, index) => move === all[index]);
    return isOnItsLine && can_redo === moves.length < all.length;
  }

  // It covers the moves that are undone too, as they are after a jump.
  async begin() {
    const { client, screen, session } = this;
    const save = await client.call("save", { game: session.scene.game });
    const { game, moves } = await client.call("seek", { game: save, played: save.moves.length });
    screen.showInPanel("review", true);
    screen.$("panel").scrollTop = 0;
    this.judge({ game, moves, start: save.start });
  }

  judge({ game, moves, start }) {
    const review = { game, moves, start, language: this.screen.language, remarks: [], next: 0 };
    const way_back = this.ending.progress({ save: { start }, moves }).flatMap(({ kept }) => kept);
    this.current = review;
    this.screen.$("remarks").replaceChildren();
    this.showRemarks([]);
    this.client.search("reviewing", async (ask) => {
      while (review.next !== null) {
        const piece = await ask("review", {
          game,
          way_back,
          start: review.next,
          count: MOVES_IN_A_CALL,
        });
        Object.assign(review, { remarks: [...review.remarks, ...piece.remarks], next: piece.next });
        this.showRemarks(piece.remarks);
      }
    });
  }

  remarkOn(index) {
    return this.current.remarks.find((remark) => remark.index === index);
  }

  showRemarks(latest) {
    const [{ screen }, { moves, remarks, next }] = [this, this.current];
    const counted = (kind) => {
      const count = remarks.filter(({ judgement }) => judgement === kind).length;
      return count && screen.word(`${kind}Moves`, { count });
    };
    const sentences = [
      remarks[0]?.deal_message,
      screen.word("reviewed", { reached: next ?? moves.length, count: moves.length }),
      counted("mistake") || (next === null && screen.word("noMistake")),
      counted("unlucky"),
      counted("unknown"),
    ];
    screen.$("summary").textContent = sentences.filter(Boolean).join(" ");
    screen.$("remarks").append(...latest.flatMap((remark) => this.buttonFor(remark)));
    this.chart.draw(remarks, moves.length);
    this.describePosition();
  }

  // Only a move that mattered has a button. Of a way back, that is its first move.
  buttonFor({ index, judgement, message, lost_game, chance_before, chance_after, chance_message }) {
    const fell = chance_after !== null && chance_before - chance_after >= LEAST_LISTED_FALL;
    const turnedBack =
      judgement === "way-back" && this.remarkOn(index - 1)?.judgement !== judgement;
    if (!(fell || turnedBack || lost_game || ["mistake", "unlucky"].includes(judgement))) return [];
    const className = `${judgement}${lost_game ? " lost-game" : ""}`;
    const onclick = () => this.session.enqueue(() => this.jump(index));
    const text = `${index + 1}. ${message} ${fell ? chance_message : ""}`;
    return make("button", { className, onclick }, text.trim());
  }

  async jump(played) {
    if (!this.current) return; // another tab has started another game
    await this.session.replace("seek", { game: this.current.game, played });
    if (this.current) this.showPosition();
  }

  // A drag passes many points, and the table shows only the latest of them.
  followSlider() {
    const wasWaiting = this.wanted !== undefined;
    this.wanted = this.chart.chosen();
    if (wasWaiting) return;
    this.session.enqueue(() => {
      const played = this.wanted;
      delete this.wanted;
      return this.jump(played);
    });
  }

  // Marks on the cards the move that was played from here, and a better one if there was any.
  showPosition() {
    const [{ screen, session }, remark] = [this, this.remarkOn(this.session.scene.played)];
    this.describePosition();
    if (!remark) return;
    session.board.point(remark.better ?? "", remark.played);
    screen.tell(remark.better ? "playedAndBetter" : "playedHere");
  }

  describePosition() {
    const [{ screen }, { played }] = [this, this.session.scene];
    const remark = this.remarkOn(played);
    const chance = remark ? remark.chance_before : this.remarkOn(played - 1)?.chance_after;
    const slots = { number: remark ? played + 1 : played, chance: screen.percent(chance) };
    const sentences = [
      Number.isFinite(chance) && screen.word(remark ? "chanceBefore" : "chanceAfter", slots),
      remark?.chance_message,
    ];
    const text = sentences.filter(Boolean).join(" ");
    screen.$("position-in-words").textContent = screen.$("position").ariaValueText = text;
    if (this.wanted === undefined) this.chart.pointAt(played);
  }

  close() {
    this.client.stop("reviewing");
    this.current = null;
    this.screen.showInPanel("review", false);
  }
}
