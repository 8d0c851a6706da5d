// The dialog for a new game: the rules, the kind of deal, and the earlier games.

const DEAL_NUMBER = /^(0*[1-9]\d{0,19})?$/;
const SEARCH_LIMITS = { budget: 3000, time_limit: 60 };

// The menu's two boxes: whether these rules have such an option, and whether it is on.
const boxesOf = ({ reserve_rule, completed_runs, deals, foundation_suits }) => ({
  anyTime: { offered: deals > 0, checked: reserve_rule === "any-time" },
  remove: { offered: !foundation_suits.length, checked: completed_runs === "remove" },
});

// Short enough to show, and to tell a friend.
const randomNumber = () => 1 + Math.floor(Math.random() * 999_000);

class Menu {
  constructor(session) {
    const { screen, client, store } = session;
    const form = screen.$("new-form");
    Object.assign(this, { session, screen, client, store, fields: form.elements });
    form.onsubmit = ({ submitter }) => submitter?.value === "close" || this.deal();
    form.oninput = ({ target }) => {
      if (target === this.fields.variant) this.showBoxes();
      else if (target.type === "checkbox") this.noteBox(target.name, target.checked);
      this.checkChoices();
    };
  }

  async open() {
    const [{ screen, fields }, { $ }] = [this, this.screen];
    const { variants } = await this.client.call("variants");
    const { about, save, game } = this.session.scene;
    const rules = about.house_rule && (save ?? (await this.client.call("save", { game }))).variant;
    this.offered = new Map(variants.map((each) => [each.name, { ...each, variant: each.name }]));
    if (rules) this.offered.set("", { ...about, variant: rules });
    const families = new Map();
    for (const [value, { title, family_title: label }] of this.offered) {
      if (!families.has(label)) families.set(label, make("optgroup", { label }));
      families.get(label).append(new Option(title, value));
    }
    fields.variant.replaceChildren(...families.values());
    fields.variant.value = this.present = rules ? "" : about.name;
    fields.number.value = "";
    this.ownChoices = {};
    for (const [name, { checked }] of Object.entries(boxesOf(about))) this.noteBox(name, checked);
    this.showBoxes();
    this.checkChoices();
    const earlier = this.store.earlier().filter((each) => each.game !== game);
    $("earlier").replaceChildren(...earlier.map((each) => this.earlierButton(each)));
    $("earlier-games").hidden = !earlier.length;
    screen.openDialog("new-dialog");
  }

  chosen() {
    return this.offered.get(this.fields.variant.value);
  }

  typedNumber() {
    return this.fields.number.value.replace(/[\s#]/g, "");
  }

  // A box that the player has set against the game's own rule stays so when the game is changed.
  noteBox(name, checked) {
    this.ownChoices[name] = checked === boxesOf(this.chosen())[name].checked ? null : checked;
  }

  showBoxes() {
    for (const [name, { offered, checked }] of Object.entries(boxesOf(this.chosen()))) {
      this.fields[name].checked = offered ? (this.ownChoices[name] ?? checked) : checked;
      this.fields[name].parentElement.hidden = !offered;
    }
  }

  // A button is off while it would have to ignore a choice above it.
  checkChoices() {
    const [{ number, level, variant, today: daily, again }, typed] = [
      this.fields,
      this.typedNumber(),
    ];
    number.setCustomValidity(DEAL_NUMBER.test(typed) ? "" : this.screen.word("badNumber"));
    level.disabled = daily.disabled = Boolean(typed);
    again.disabled = Boolean(typed) || variant.value !== this.present;
  }

  // The parameters of `new`, but for the choice of a deal.
  rules() {
    const [{ anyTime, remove }, { variant, reserve_rule: usual }] = [this.fields, this.chosen()];
    const otherwise = usual === "any-time" ? "when-stuck" : usual;
    return {
      variant,
      reserve_rule: anyTime.checked ? "any-time" : otherwise,
      completed_runs: remove.checked ? "remove" : "stay",
      autoplay: true,
    };
  }

  wantedDeal() {
    const level = this.fields.level.value;
    if (level === "any") return { winnable: false };
    return { winnable: true, difficulty: level === "winnable" ? null : level, ...SEARCH_LIMITS };
  }

  // The player has chosen a game, so a search for another must not replace it later.
  choose(task) {
    this.screen.closeDialog();
    this.client.stop("searching");
    this.session.enqueue(task);
  }

  resume(game) {
    this.choose(() => this.session.replace("state", { game }));
  }

  restart() {
    const { session } = this;
    this.choose(() => session.replace("restart", { game: session.scene.game, autoplay: true }));
  }

  // The same cards from the start, under the options that the boxes show.
  restartAsChosen() {
    const [{ session }, rules] = [this, this.rules()];
    const [{ about }, options] = [session.scene, ["reserve_rule", "completed_runs"]];
    // An empty box stands for either of two rules, so one that is untouched keeps the game's.
    if (this.fields.anyTime.checked === boxesOf(about).anyTime.checked) {
      rules.reserve_rule = about.reserve_rule;
    }
    if (options.every((name) => rules[name] === about[name])) return this.restart();
    this.choose(() => {
      const { variant, deal_number: number, start: position } = session.scene.save;
      return session.replace("new", { ...rules, variant, ...(number ? { number } : { position }) });
    });
  }

  deal() {
    const [wanted, rules] = [this.wantedDeal(), this.rules()];
    const number = this.typedNumber() || (!wanted.winnable && `${randomNumber()}`);
    if (number) this.choose(() => this.session.replace("new", { ...rules, number }));
    else this.find({ ...rules, ...wanted, start: randomNumber() }, ({ game }) => game);
  }

  // A game has one deal a day, so only the game and the date choose the cards.
  // It is played under the options that the boxes show, and goes on where it was left.
  openToday() {
    const [{ client, store }, rules, seed] = [this, this.rules(), today()];
    const save = ({ game }) => client.call("save", { game });
    this.find({ variant: rules.variant, seed, ...SEARCH_LIMITS }, async (found) => {
      const dealt = await client.call("new", { ...rules, number: (await save(found)).deal_number });
      const [{ start }, { scene }, known] = [
        await save(dealt),
        this.session,
        store.recall("today"),
      ];
      store.keep("today", (known?.startsWith(seed) ? known.replace(start, "") : seed) + start);
      const games = [{ ...scene.save, game: scene.game }, ...store.earlier(), { ...dealt, start }];
      return games.find((each) => each.start === start).game;
    });
  }

  find(search, gameFor) {
    const { session, screen } = this;
    const open = async (found) => session.replace("state", { game: await gameFor(found) });
    screen.closeDialog();
    screen.say("");
    this.client.search("searching", (ask) =>
      ask("new", search).then(
        (found) => session.enqueue(() => open(found)),
        on(BAD_INPUT, () => screen.tell(search.seed ? "noDealToday" : "noDeal")),
      ),
    );
  }

  earlierButton({ game, variant, title, number, count, status, date }) {
    const { screen } = this;
    const parts = [
      this.offered.get(variant)?.title ?? title,
      number && screen.word("deal", { number }),
      screen.word("played", { count }),
      status && screen.word(status),
      date && new Date(date).toLocaleDateString(screen.language, { dateStyle: "medium" }),
    ];
    const onclick = () => this.resume(game);
    return make("button", { type: "button", onclick }, parts.filter(Boolean).join(" · "));
  }
}
