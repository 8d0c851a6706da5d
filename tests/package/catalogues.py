"""Bring the template and the catalogues up to date: python tests/package/catalogues.py

It adds each new message to every ``.po`` file, for you to translate, and compiles them all.
"""

import importlib
from pathlib import Path

from babel.messages import Catalog, Message, extract, mofile, pofile

from scorpion import Language
from scorpion._base.language import CASES, Phrase

PACKAGE = Path(__file__).parents[2] / "src" / "scorpion"
LOCALE = PACKAGE / "locale"
TRANSLATED = [language.value for language in Language if language != "en"]
MAKERS = {"Phrase": Phrase, "counted": Phrase.counted, "in_context": Phrase.in_context}
IN_A_CASE = "Leave this empty unless your sentences use a slot such as {{card}}[{}]."
PERCENT = "Write a percent sign as %% in this message."


def phrases_in(path):
    """Each phrase of a module, with its comments for translators."""
    with path.open("rb") as file:
        calls = list(extract.extract_python(file, MAKERS, ["Translators:"], {}))
    for _, maker, arguments, comments in calls:
        *texts, last = arguments if isinstance(arguments, tuple) else [arguments]
        texts += [last] if last else []  # a comma at the end reads as one more argument
        if all(texts) and len(texts) > (maker != "Phrase"):
            yield MAKERS[maker](*texts), [c.removeprefix("Translators: ") for c in comments]
    if "\nCOMPOSED = " in path.read_text(encoding="utf-8"):
        name = ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)
        yield from ((phrase, []) for phrase in importlib.import_module(name).COMPOSED)


def extracted():
    template = Catalog(
        project="scorpion",
        version="",
        header_comment="# The messages of scorpion. The manual has a how-to for translators.",
        msgid_bugs_address="-",
        charset="utf-8",
    )
    for path in sorted(PACKAGE.rglob("*.py")):
        where = [(path.relative_to(PACKAGE.parent).as_posix(), None)]
        for (text, plural, context), comments in phrases_in(path):
            if not plural and Message(text).python_format:
                text, comments = text.replace("%", "%%"), [*comments, PERCENT]
            english = (text, plural) if plural else text
            template.add(english, locations=where, auto_comments=comments, context=context or None)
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
