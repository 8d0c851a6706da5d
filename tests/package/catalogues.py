"""Bring the template and the catalogues up to date: python tests/package/catalogues.py

It adds each new message to every ``.po`` file, for you to translate, and compiles them all.
"""

from pathlib import Path

from babel.messages import Catalog, Message, extract, mofile, pofile

from scorpion import Language
from scorpion._base.language import CASES

ROOT = Path(__file__).parents[2]
LOCALE = ROOT / "src" / "scorpion" / "locale"
TRANSLATED = [language.value for language in Language if language != "en"]
KEYWORDS = {
    "Phrase": None,
    "counted": (1, 2),
    "in_context": {2: ((1, "c"), 2), 3: ((1, "c"), 2, 3)},
}
SOURCES = {"src/scorpion": KEYWORDS, "examples/web/site": extract.DEFAULT_KEYWORDS}
IN_A_CASE = "Leave this empty unless your sentences use a slot such as {{card}}[{}]."
PERCENT = "Write a percent sign as %% in this message."


def extracted():
    template = Catalog(
        project="scorpion",
        version="",
        header_comment="# The messages of scorpion. The manual has a how-to for translators.",
        msgid_bugs_address="-",
        charset="utf-8",
    )
    for folder, keywords in SOURCES.items():
        found = extract.extract_from_dir(
            ROOT / folder,
            keywords=keywords,
            comment_tags=["Translators:"],
            strip_comment_tags=True,
            directory_filter=lambda path: True,  # Babel passes over folders that begin with _
        )
        for file, _, text, comments, context in found:
            where = [(f"{folder}/{file}".removeprefix("src/"), None)]
            if isinstance(text, str) and Message(text).python_format:
                text, comments = text.replace("%", "%%"), [*comments, PERCENT]
            template.add(text, locations=where, auto_comments=comments, context=context)
    nouns = [message.id for message in template if message.context == "noun"]
    for case in CASES:
        for text in nouns:
            template.add(text, context=case, auto_comments=[IN_A_CASE.format(case)])
    return template


def path_of(code, suffix=".po"):
    return LOCALE / code / "LC_MESSAGES" / f"scorpion{suffix}"


def read(path):
    with path.open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def write(path, catalogue):
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=100, ignore_obsolete=True)


def compile_catalogue(code):
    with path_of(code, ".mo").open("wb") as file:
        mofile.write_mo(file, read(path_of(code)))


if __name__ == "__main__":
    template = extracted()
    write(LOCALE / "scorpion.pot", template)
    for code in TRANSLATED:
        catalogue = read(path_of(code))
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        write(path_of(code), catalogue)
        compile_catalogue(code)
