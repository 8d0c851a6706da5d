// What the browser stores for the player. Every table of a site shares it.

const MOST_EARLIER_GAMES = 50;

class Store {
  constructor(onRefusal) {
    this.onRefusal = onRefusal;
    this.place = undefined; // which table of which page this is, if it can be found again
    this.unstored = new Map(); // what the browser refused, kept for as long as the page is open
  }

  recall(key) {
    try {
      return this.unstored.get(key) ?? localStorage.getItem(`scorpion.${key}`);
    } catch {
      return null;
    }
  }

  keep(key, text) {
    try {
      localStorage.setItem(`scorpion.${key}`, text);
      this.unstored.delete(key);
    } catch {
      if (!this.unstored.size) this.onRefusal();
      this.unstored.set(key, text);
    }
  }

  // The latest comes first.
  earlier() {
    try {
      return JSON.parse(this.recall("earlier") ?? "[]").filter((each) => each.game);
    } catch {
      return [];
    }
  }

  // Takes games out of the earlier ones by their codes, and puts a scene's game first.
  shelve(scene, ...taken) {
    const games = this.earlier().filter(({ game }) => ![scene?.game, ...taken].includes(game));
    if (scene) {
      const { game, save, about, view } = scene;
      const [start, number, count] = [save.start, save.deal_number, scene.played];
      const told = { variant: view.variant, title: about.title, status: view.status };
      games.unshift({ game, start, number, count, ...told, date: Date.now(), place: this.place });
    }
    this.keep("earlier", JSON.stringify(games.slice(0, MOST_EARLIER_GAMES)));
  }
}
