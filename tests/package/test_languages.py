"""Every language is whole, and a user's own catalogue works wherever a code does."""

import gettext
import importlib
import io
import pkgutil
import re
import shutil
import subprocess
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

import catalogues
import pytest
from babel.messages import Catalog, mofile
from babel.messages.frontend import CommandLineInterface

import scorpion
from scorpion import (
    SCORPION,
    SCORPION_HEAD,
    VARIANTS,
    YUKON,
    Card,
    DealReserve,
    Game,
    Language,
    Move,
    Rank,
    Refusal,
    RefusalReason,
    ScorpionError,
    Status,
    Tableau,
    ToCell,
    ToFoundation,
    View,
    lessons,
    pack,
    svg,
)
from scorpion._base.language import CASES, Phrase, read_language
from scorpion._text.drawing import CAPTIONS
from scorpion.solver import (
    Advice,
    DeadEnd,
    DeadEndReason,
    Difficulty,
    Hint,
    Judgement,
    Remark,
    Verdict,
)
from scorpion.web._words import words_in

FIVE, SIX = Card.parse("5S"), Card.parse("6H")
MOVE = "move {card} to column {column}"
FACE_DOWN = ("{count} face down", "{count} face down")
ZAKRYTE = ("{count} zakryta", "{count} zakryte", "{count} zakrytych")
DESCRIBED = [
    *pack(),
    DealReserve(),
    ToFoundation(FIVE),
    *Status,
    *Verdict,
    *Difficulty,
    *Judgement,
    *(Refusal(reason, FIVE, 0, SIX) for reason in RefusalReason),
    *(Hint(DealReserve(), advice, FIVE, 0) for advice in Advice),
    *(DeadEnd(reason, [FIVE, SIX]) for reason in DeadEndReason),
]
#: Messages of a release that nothing says any longer. Rewording one loses users' translations.
#: The messages of 0.3.0 that are no longer in use. Rewording one costs every user's translation.
RETIRED = set(Path(__file__).with_name("retired-messages.txt").read_text("utf-8").splitlines())
each_catalogue = pytest.mark.parametrize("code", catalogues.TRANSLATED)


def forms(texts):
    return [texts] if isinstance(texts, str) else list(texts)


def messages(catalogue):
    return {(m.context, *forms(m.id)): m for m in catalogue if m.id}


@pytest.fixture(scope="module")
def template():
    return messages(catalogues.read(catalogues.LOCALE / "scorpion.pot"))


def test_the_template_is_not_stale(template):
    in_the_code = messages(catalogues.extracted())
    assert in_the_code.keys() == template.keys(), "run tests/package/catalogues.py"


def phrases_in(value):
    if isinstance(value, Phrase):
        yield value
    elif isinstance(value, Mapping | tuple):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from phrases_in(item)


def key_of(context, *english):
    return context or "", *(text.replace("%%", "%") for text in english if text)


def test_the_template_has_every_phrase_that_a_module_holds(template):
    held = set()
    for module in pkgutil.walk_packages(scorpion.__path__, "scorpion."):
        source = Path(module.module_finder.find_spec(module.name).origin).read_text("utf-8")
        if "Phrase" in source:
            held.update(phrases_in(vars(importlib.import_module(module.name))))
    assert len(held) > 400
    missing = {key_of(p.context, p.text, p.plural) for p in held} - {key_of(*k) for k in template}
    assert not missing, "write it as a literal, or list it in its module's COMPOSED"


def test_a_released_catalogue_still_translates_every_message_that_is_in_use(template):
    path = Path(__file__).parents[1] / "data" / "released" / "0.3.0" / "german.mo"
    with path.open("rb") as file:
        released = {key_of(*key) for key in messages(mofile.read_mo(file))}
    assert {text for _, text, *_ in released - {key_of(*key) for key in template}} == RETIRED
    german = read_language(str(path))
    assert Move.parse("JS>2").describe(german) == "Lege den Pik-Buben in Spalte 2"
    assert SCORPION.describe_rules(german) == SCORPION.describe_rules("de")


@each_catalogue
def test_no_message_is_missing_and_no_slot_is_wrong(template, code):
    found = messages(catalogues.read(catalogues.path_of(code)))
    assert found.keys() == template.keys(), "run tests/package/catalogues.py"
    in_use = set(re.findall(r"}\[(\w+)]", str([message.string for message in found.values()])))
    for (context, *english), message in found.items():
        if context not in set(CASES) - in_use:
            assert all(forms(message.string)) and not message.fuzzy, english
            for translation in forms(message.string):
                Phrase(*english).check(translation)


@each_catalogue
def test_the_compiled_catalogue_is_current(code):
    file = io.BytesIO()
    mofile.write_mo(file, catalogues.read(catalogues.path_of(code)))
    assert file.getvalue() == catalogues.path_of(code, ".mo").read_bytes()


@pytest.mark.skipif(not shutil.which("msgfmt"), reason="GNU gettext is not installed")
@each_catalogue
def test_gnu_gettext_compiles_a_catalogue_to_the_same_words(code):
    made = subprocess.check_output(["msgfmt", "--check", "-o", "-", catalogues.path_of(code)])
    own = gettext.GNUTranslations(io.BytesIO(made))
    assert [value.describe(own) for value in DESCRIBED] == [v.describe(code) for v in DESCRIBED]


def test_babel_compiles_every_catalogue_without_an_error(tmp_path):
    shutil.copytree(catalogues.LOCALE, tmp_path / "locale")
    command = ["pybabel", "--quiet", "compile", "-D", "scorpion", "-d", str(tmp_path / "locale")]
    assert not CommandLineInterface().run(command)


@each_catalogue
def test_every_code_and_card_has_words_of_its_own(code):
    texts = [value.describe(code) for value in DESCRIBED]
    assert len(set(texts)) == len(texts)
    assert not [text for text in texts if re.search(r"[{}|]|None|\b(the|of|column|is)\b", text)]


@pytest.mark.parametrize(
    ("code", "letters", "queen"),
    [
        ("en-US", "A J Q K", "queen of hearts"),
        *((code, "E Kn D K", "hjerter dame") for code in ["nb-NO", "nb_NO.UTF-8", "no", "NB"]),
        ("de_AT", "A B D K", "Herz-Dame"),
        ("fr-CA", "A V D R", "dame de cœur"),
        ("es_MX", "A J Q K", "reina de corazones"),
    ],
)
def test_each_language_has_its_own_cards_under_any_of_its_codes(code, letters, queen):
    assert " ".join(Rank(value).label(code) for value in (1, 11, 12, 13)) == letters
    assert Card.parse("QH").describe(code) == queen


def test_a_card_takes_the_gender_and_case_of_its_sentence():
    refusal = Tableau.parse("1: JS\n2: QH\n3: 9H", partial=True).refusal
    assert refusal("JS>2").describe("de").startswith("Der Pik-Bube ")
    assert "den Herz-König" in refusal("QH>3").describe("de")
    assert "die Pik-Dame" in refusal("JS>2").describe("de")


@pytest.mark.parametrize(
    ("code", "typed"),
    [
        ("nb", "spar ess i grunnbunken"),
        ("nb", "spar E hjem"),
        ("de", "Pik-Ass auf den Zielstapel"),
        ("de", "Pik Ass ins Ziel"),
        ("fr", "as de pique sur la fondation"),
        ("es", "as de picas a la base"),
        ("es", "as picas fundacion"),
    ],
)
def test_a_card_is_sent_to_a_foundation_in_the_players_own_words(code, typed):
    table, move = Tableau.parse("1: AS\n2: 2S", YUKON, partial=True), ToFoundation(Card.parse("AS"))
    assert table.parse_move(typed, code) == table.parse_move(move.describe(code), code) == move


@pytest.mark.parametrize("code", Language)
def test_no_two_buttons_of_the_table_have_the_same_label(code):
    buttons = "new undo redo hint odds share help finish stop close retry review back restart"
    labels = [words_in(code)[name] for name in buttons.split()]
    assert len(set(labels)) == len(labels)


@pytest.mark.parametrize(("code", "none"), [("fr", "aucune ne permet"), ("es", "ninguna permite")])
def test_no_way_to_win_is_said_in_a_word(code, none):
    assert none in words_in(code)["noWays"]


def test_a_spanish_hint_speaks_to_the_player_throughout():
    hint = Hint(Move.parse("5S>7"), Advice.WINS)
    assert hint.describe("es") == "Mueve el 5 de picas a la columna 7. Así ganas la partida."


@pytest.mark.parametrize("code", Language)
@pytest.mark.parametrize("move", [Move(FIVE, 6), ToCell(FIVE), ToFoundation(FIVE), DealReserve()])
def test_a_past_move_is_never_put_as_an_order(code, move):
    verb = move.describe(code).split()[0]
    assert verb not in Remark(0, move, Judgement.MISTAKE).describe(code).split()


@pytest.mark.parametrize("code", Language)
def test_each_row_of_a_drawn_table_has_a_caption_of_its_own(code):
    assert len({caption.say(code) for caption in CAPTIONS.values()}) == len(CAPTIONS)


def test_norwegian_removed_runs_are_not_taken_for_foundations():
    drawn = "Skorpionen, 16 poeng\n  1    2\n K♥   D♥\n\nGrunnbunker:  K♠ D♠ Kn♠ 10♠ "
    drawn += "9♠ 8♠ 7♠ 6♠ 5♠ 4♠ 3♠ 2♠ E♠"
    view = View.parse(drawn, SCORPION.replace(completed_runs="remove"), partial=True)
    assert [len(run) for run in view.removed] == [13]


def test_a_variant_is_found_by_its_english_or_norwegian_name():
    for variant in VARIANTS.values():
        for language in ("en", "nb"):
            text = f"variant: {variant.describe(language)}\n1: KS"
            assert Tableau.parse(text, partial=True).variant == variant


def test_what_is_stored_or_a_key_never_depends_on_the_language():
    refusal = SCORPION.deal(1).refusal("5S>1")
    data = [refusal.to_dict(language) for language in Language]
    assert len({each.pop("message") for each in data}) == len(Language)
    assert all(each == data[0] for each in data)


def compiled(translations, plural_rule=None):
    catalogue, file = Catalog(locale="pl", fuzzy=False), io.BytesIO()
    if plural_rule:
        catalogue.mime_headers = [("Plural-Forms", f"nplurals=3; plural={plural_rule};")]
    for english, translation in translations.items():
        context, _, text = (
            english.rpartition("|") if isinstance(english, str) else ("", "", english)
        )
        catalogue.add(text, translation, context=context or None)
    mofile.write_mo(file, catalogue)
    return file.getvalue()


def own_catalogue(translations, plural_rule=None):
    return gettext.GNUTranslations(io.BytesIO(compiled(translations, plural_rule)))


@pytest.mark.parametrize("slot", ["{card}[accusative]", "{card:accusative}"])
def test_a_missing_case_falls_back_to_the_plain_form_and_a_missing_message_to_english(slot):
    polish = own_catalogue(
        {
            MOVE: f"przenieś {slot} do kolumny {{column}}",
            "noun|the Q{suit}": "dama {suit}",
            "accusative|the Q{suit}": "damę {suit}",
            "noun|the A{suit}": "as {suit}",
        }
    )
    assert Move.parse("QS>1").describe(polish) == "Przenieś damę ♠ do kolumny 1"
    assert Move.parse("AS>1").describe(polish) == "Przenieś as ♠ do kolumny 1"
    assert DealReserve().describe(polish) == "Deal the reserve"


def test_plurals_follow_the_catalogues_own_rule():
    polish = own_catalogue({FACE_DOWN: ZAKRYTE})
    for hidden, said in [
        ("2C", "1 zakryta"),
        ("2C 3C", "2 zakryte"),
        ("2C 3C 4C 5C 6C", "5 zakrytych"),
    ]:
        assert f"{said}," in Tableau.parse(f"1: [{hidden}] KS", partial=True).describe(polish)


@pytest.mark.parametrize(
    ("translation", "fault"),
    [
        ("{card.__class__} {column}", "has '{card.__class__}', which is not a slot"),
        ("{card[0]} {column}", "has '{card[0]}', which is not a slot"),
        ("{card!r} {column}", "has '{card!r}', which is not a slot"),
        ("{card} {column:999999999}", "has '{column:999999999}', which is not a slot"),
        ("{card} {column", "has '{column', which is not a slot"),
        ("{card}[dativ] {column}", "has '{card}[dativ]', which is not a slot"),
        ("{karte} {column}", "has the unknown slot {karte}"),
        ("{card}", "lacks the slot {column}"),
        ("\x1b[2J{card} {column}", "has the control character '\\x1b'"),
        ("{card} {column}\x9b2J", "has the control character '\\x9b'"),
        ("{card}\r{column}", "has the control character '\\r'"),
    ],
)
def test_a_broken_catalogue_gets_an_error_that_names_the_message(translation, fault, tmp_path):
    with pytest.raises(ScorpionError) as caught:
        Move.parse("5S>7").describe(own_catalogue({MOVE: translation}))
    assert str(caught.value) == f"the translation of '{MOVE}' {fault}"
    (tmp_path / "pl.mo").write_bytes(compiled({MOVE: translation}))
    with pytest.raises(ScorpionError, match=re.escape(str(caught.value))):
        read_language(str(tmp_path / "pl.mo"))


@pytest.mark.parametrize(
    ("translations", "plural_rule", "fault"),
    [
        ({FACE_DOWN: ZAKRYTE}, "1/(n-3)", "plural rule divides by 0 for 3"),
        ({FACE_DOWN: ZAKRYTE}, "n%0", "plural rule divides by 0 for 0"),
        ({FACE_DOWN: ZAKRYTE}, "n +", "its plural rule is wrong"),
        ({FACE_DOWN: ("a", "b", "{ile}")}, None, "has the unknown slot {ile}"),
        ({"dative|the Q{suit}": "damie"}, None, "context 'dative' lacks the slot {suit}"),
    ],
)
def test_a_file_is_checked_whole_when_it_is_read(translations, plural_rule, fault, tmp_path):
    (tmp_path / "pl.mo").write_bytes(compiled(translations, plural_rule))
    with pytest.raises(ScorpionError, match=re.escape(fault)):
        read_language(str(tmp_path / "pl.mo"))


def test_a_plural_rule_that_fails_in_a_sentence_is_named():
    with pytest.raises(ScorpionError, match="plural rule divides by 0 for 3"):
        SCORPION.deal(1).describe(own_catalogue({FACE_DOWN: ZAKRYTE}, "1/(n-3)"))


@pytest.mark.skipif(not shutil.which("msgfmt"), reason="GNU gettext is not installed")
@pytest.mark.parametrize("order", ["big", "little"])
def test_a_file_is_checked_in_either_byte_order(order, tmp_path):
    (tmp_path / "pl.po").write_text(f'msgid "{MOVE}"\nmsgstr "{{card}}"\n')
    command = ["msgfmt", f"--endianness={order}", "-o", "pl.mo", "pl.po"]
    subprocess.run(command, cwd=tmp_path, check=True)
    with pytest.raises(ScorpionError, match="lacks the slot"):
        read_language(str(tmp_path / "pl.mo"))


@pytest.mark.parametrize("percent", ["%", "%%"])
def test_a_percent_sign_is_found_whether_or_not_the_catalogue_doubles_it(percent):
    polish = own_catalogue({f"95{percent} interval {{low}}": f"przedział 95{percent}: {{low}}"})
    assert Phrase("95% interval {low}").say(polish, low=1) == "przedział 95%: 1"
    assert Phrase("95% interval {low}").say("en", low=1) == "95% interval 1"


class Hostile(gettext.NullTranslations):
    """Puts markup into every message."""

    def gettext(self, message):
        return f"""{message}"'></title></script><blink>&"""

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, one, many, count):
        return self.gettext(many)

    def info(self):
        return {"language": 'x"><blink>'}


def test_a_catalogues_text_stays_text():
    game = Game.new(SCORPION_HEAD, 1952).play("4D>cell")
    for picture in (
        svg.render(game, language=Hostile()),
        svg.render_card(FIVE, language=Hostile()),
    ):
        assert "<blink>" in "".join(ElementTree.fromstring(picture).itertext())
        assert "<blink" not in picture
    for interactive in (True, False):
        page = lessons.Lesson.from_game(game).to_html(Hostile(), interactive=interactive)
        assert "blink" in page and "<blink" not in page


def test_two_languages_can_be_spoken_at_once():
    languages = [own_catalogue({MOVE: "{card}: {column}"}), *Language] * 50
    say = Move.parse("5S>7").describe
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(say, languages)) == [say(language) for language in languages]
