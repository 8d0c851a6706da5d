"""All the Python that the page runs: the library's protocol, with the catalogues of this site."""

import gettext
import json

from scorpion.rpc import handle


def answer(text):
    request = json.loads(text)
    code = request["params"]["language"].replace("-", "_")
    request["params"]["language"] = gettext.translation("scorpion", "locale", [code], fallback=True)
    return json.dumps(handle(request))
