// How a game ended, and the way back to where it could still be won.

const MOST_WAYS_BACK = 10;

// How far a game has kept to a winning line that began after the moves `before`. It gives the
// indexes of the moves that did, and what is left of the line, which is nothing if the game strayed.
function progressOn({ before, line }, moves) {
  const kept = [];
  let left = before.every((move, index) => move === moves[index]) ? line : [];
  for (let index = before.length; index < moves.length && left.length; index++) {
    const [card, to] = moves[index].split(">");
    if (moves[index] === left[0]) {
      kept.push(index);
      left = left.slice(1);
    } else {
      // Safe moves play themselves, so a card may go to its foundation sooner than the line says.
      left = to === "foundation" ? left.filter((move) => !move.startsWith(`${card}>`)) : [];
    }
  }
  return { kept, left };
}

class Ending {
  constructor(session) {
    const { screen, client, store } = session;
    Object.assign(this, { session, screen, client, store });
    session.addEventListener("scene", () => {
      if (session.isOver()) this.show(session.scene.verdict);
      else this.close();
    });
  }

  // The way back is offered only once it is found.
  show(heading) {
    const [{ screen }, { $ }, { game, view, can_undo_turn }] = [
      this,
      this.screen,
      this.session.scene,
    ];
    this.close();
    $("verdict").textContent = heading;
    screen.showInPanel("ending", true);
    if (!can_undo_turn || view.status === "won") return;
    $("looking-back").textContent = screen.word("lookingBack");
    this.client.search("lookingBack", async (ask) => {
      const failed = (error) => {
        if (error.code !== STOPPED) $("looking-back").textContent = "";
        throw error;
      };
      const found = await ask("way_back", { game, time_limit: 20 }).catch(failed);
      this.wayBack = { game, ...found };
      $("rewind").hidden = !found.line;
      $("looking-back").textContent = found.line ? "" : found.message;
    });
  }

  close() {
    const { screen } = this;
    this.client.stop("lookingBack");
    screen.$("looking-back").textContent = "";
    screen.$("rewind").hidden = true;
    screen.showInPanel("ending", false);
  }

  // The winning line is stored, so that it outlasts an undo and a reload.
  async rewind() {
    const [{ session }, { game, index, line }] = [this, this.wayBack];
    await session.replace("seek", { game, played: index });
    const { save, moves: before } = session.scene;
    const ways = [{ start: save.start, before, line }, ...this.waysBack()];
    this.store.keep("waysBack", JSON.stringify(ways.slice(0, MOST_WAYS_BACK)));
  }

  // The latest comes first.
  waysBack() {
    try {
      return JSON.parse(this.store.recall("waysBack") ?? "[]").filter((each) => each.line);
    } catch {
      return [];
    }
  }

  progress({ save, moves }) {
    const ways = this.waysBack().filter(({ start }) => start === save?.start);
    return ways.map((way) => progressOn(way, moves));
  }

  // The next move of a way back that the player is on. The rest is played through to be sure.
  async nextWinningMove(ask) {
    const { left } = this.progress(this.session.scene).find((each) => each.left.length) ?? {};
    const end = left && (await this.session.stateAfter(left, ask).catch(on(BAD_INPUT, () => null)));
    return end?.view.status === "won" ? left[0] : null;
  }
}
