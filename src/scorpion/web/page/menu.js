// The dialog for a new game: the rules, the kind of deal, and the earlier games.

const DEAL_NUMBER = /^(0*[1-9]\d{0,19})?$/;
const SEARCH_LIMITS = { budget: 3000, time_limit: 60 };

// Short enough to show, and to tell a friend.
const randomNumber = () => 1 + Math.floor(Math.random() * 999_000);

class Menu {
  constructor(session) {
    const { screen, client, store } = session;
    const form = screen.$("new-form");
    Object.assign(this, { session, screen, client, store, fields: form.elements });
    form.onsubmit = ({ submitter }) => submitter?.value === "close" || this.deal();
    form.oninput = ({ target }) => {
      if (target === this.fields.variant) this.takeOptions(this.chosen());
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
    fields.variant.value = rules ? "" : about.name;
    fields.number.value = "";
    this.takeOptions(about);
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

  takeOptions({ reserve_rule, completed_runs, deals, foundation_suits }) {
    const { anyTime, remove } = this.fields;
    anyTime.checked = reserve_rule === "any-time";
    remove.checked = completed_runs === "remove";
    anyTime.parentElement.hidden = !deals;
    remove.parentElement.hidden = foundation_suits.length > 0;
  }

  checkChoices() {
    const [{ number, level, today: daily }, typed] = [this.fields, this.typedNumber()];
    number.setCustomValidity(DEAL_NUMBER.test(typed) ? "" : this.screen.word("badNumber"));
    level.disabled = daily.disabled = Boolean(typed);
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

  deal() {
    const wanted = this.wantedDeal();
    const number = this.typedNumber() || (!wanted.winnable && `${randomNumber()}`);
    if (number) this.choose(() => this.session.replace("new", { ...this.rules(), number }));
    else this.find({ ...wanted, start: randomNumber() }, ({ game }) => game);
  }

  // Today's deal is the same for all who make the same choices, and goes on where it was left.
  openToday() {
    this.find({ ...this.wantedDeal(), seed: today() }, async ({ game }) => {
      const [{ start }, { scene }] = [await this.client.call("save", { game }), this.session];
      const known = this.store.recall("today");
      const others = known?.startsWith(today()) ? known.replace(start, "") : today();
      this.store.keep("today", others + start);
      const games = [{ ...scene.save, game: scene.game }, ...this.store.earlier(), { game, start }];
      return games.find((each) => each.start === start).game;
    });
  }

  find(wanted, gameFor) {
    const { session, screen } = this;
    const open = async (found) => session.replace("state", { game: await gameFor(found) });
    screen.closeDialog();
    screen.say("");
    this.client.search("searching", (ask) =>
      ask("new", { ...this.rules(), ...wanted }).then(
        (found) => session.enqueue(() => open(found)),
        on(BAD_INPUT, () => screen.tell("noDeal")),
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
