// Sequences that the rules do not let move at once. The protocol's `route` gives the moves that
// take one across, and the player makes, undoes and redoes them as one.

// A game does not record where a supermove began, so that is noted here while the page is open.
const lineOf = ({ save, moves }) => `${save?.start} ${moves}`;

class Supermoves {
  constructor(session) {
    Object.assign(this, { session, ask: (...call) => session.client.call(...call) });
    this.starts = new Map(); // by the moves up to its end, how many had been played before each
    this.ends = new Map(); // by the game's code once it is undone, how many had been after it
  }

  // Any other card can be lifted with all that lies on it, or cannot be lifted at all.
  mayHead({ name, locked }) {
    return Boolean(name) && !locked && !this.session.scene.cards[name];
  }

  async route(move, ask = this.ask) {
    return (await ask("route", { game: this.session.scene.game, move })).moves;
  }

  // Each column that the card can reach. One with cards comes first, and then the shorter route.
  async routesOf(card, ask = this.ask) {
    const others = this.session.board.ofKind("column").filter((pile) => pile !== card.pile);
    const routeTo = async (pile) => {
      return { pile, moves: await this.route(`${card.name}>${pile.number + 1}`, ask) };
    };
    const routes = (await Promise.all(others.map(routeTo))).filter(({ moves }) => moves.length);
    const isEmpty = ({ pile }) => !pile.cards.length;
    return routes.sort((a, b) => isEmpty(a) - isEmpty(b) || a.moves.length - b.moves.length);
  }

  async play(moves) {
    const [{ session }, { played }] = [this, this.session.scene];
    const moved = await session.stateAfter(moves);
    const last = await this.ask("state", { game: moved.game, autoplay: true });
    const [events, summary] = [
      moved.events.concat(last.events),
      `${moved.summary} ${last.summary}`,
    ];
    await session.advance({ ...last, events, summary });
    this.starts.set(lineOf(session.scene), played);
    session.screen.say(session.screen.word("supermove", { count: moves.length }));
  }

  // This and `redo` give nothing unless the move is a supermove.
  undo() {
    const [{ session }, { scene }] = [this, this.session];
    if (!this.starts.has(lineOf(scene))) return null;
    const undoing = session.change("seek", { played: this.starts.get(lineOf(scene)) });
    return undoing.then(() => this.ends.set(session.scene.game, scene.played));
  }

  redo() {
    const played = this.ends.get(this.session.scene.game);
    return played ? this.session.change("seek", { played }) : null;
  }
}
