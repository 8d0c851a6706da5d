// What every part of a table shares: its elements, its language, and the line of messages.

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

class Screen {
  constructor(root, words) {
    Object.assign(this, { root, words });
    this.$ = (id) => root.getElementById(id);
    for (const dialog of root.querySelectorAll("dialog")) {
      dialog.onclose = () => this.closeDialog();
    }
  }

  // A slot may name a case, which only the library's own nouns have.
  word(name, slots = {}) {
    const [entry, { count }] = [this.words[this.language][name], slots];
    const text = entry.forms?.[entry.choices[count < 100 ? count : 100 + (count % 100)]] ?? entry;
    const filled = (slot, key) => (key ? slots[key] : slot[0]);
    return text.replace(/{{|}}|{(\w+)(?::\w+)?}(?:\[[a-z]+\])?/g, filled);
  }

  // A share such as 42%, or a range of two.
  percent(least, most = least) {
    const format = new Intl.NumberFormat(this.language, { style: "percent" });
    return most > least ? format.formatRange(least, most) : format.format(least);
  }

  // Takes the first of the wanted languages that there are words for.
  translate(...wanted) {
    const { $, root, words } = this;
    // As sr-Latn-RS, sr-Latn and sr. Any Norwegian is served by Bokmål.
    const alike = (code) =>
      code ? [code, code.replace(/^n[no]$/, "nb"), ...alike(code.replace(/-?[^-]*$/, ""))] : [];
    const codes = [...wanted.flatMap(alike), ...Object.keys(words)];
    this.language = codes.find((code) => Object.hasOwn(words, code));
    $("frame").lang = $("language").value = $("language-code").textContent = this.language;
    for (const each of root.querySelectorAll("[data-word]")) {
      each.textContent = this.word(each.dataset.word);
    }
    for (const each of root.querySelectorAll("[data-label]")) {
      each.ariaLabel = this.word(each.dataset.label);
    }
    for (const each of [$("share"), $("help")]) each.title = each.ariaLabel;
    $("number").placeholder = this.word("random");
  }

  // A button that belongs to a message goes with it.
  say(text, button) {
    delete this.$("message").dataset.word;
    this.$("message").textContent = text;
    for (const id of ["back", "retry"]) this.$(id).hidden = id !== button;
  }

  // Says one of the table's own sentences, which then follows the language.
  tell(name, button) {
    this.say(this.word(name), button);
    this.$("message").dataset.word = name;
  }

  complain(error, button) {
    if (error.code === STOPPED) return;
    if (error.text) return this.say(error.text, button);
    if (error.code === BAD_INPUT) return this.say(error.message, button);
    this.tell(error.word ?? "failed", button);
    if (!error.word) reportError(error);
  }

  // The panel is open while it holds the review or the game's ending.
  showInPanel(id, shown) {
    const { $ } = this;
    $(id).hidden = !shown;
    $("panel").hidden = $("review").hidden && $("ending").hidden;
    $("game").classList.toggle("reviewing", !$("review").hidden);
  }

  // Not a modal dialog, which would lock the whole of the host's page.
  openDialog(id) {
    this.opener = this.root.activeElement ?? this.$("frame");
    this.$("game").inert = true;
    this.$(id).show();
  }

  closeDialog() {
    if (!this.$("game").inert) return;
    this.root.querySelector("dialog[open]")?.close();
    this.$("game").inert = false;
    this.opener.focus({ preventScroll: true });
  }
}
