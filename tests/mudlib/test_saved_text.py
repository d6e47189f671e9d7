from random import Random

import pytest

from mudlib.text.saved import text_of

SAMPLE = "Anna Müller Straße 5 § € „Ofen“ – Ä ß © ½ --- *** Köln é ° charset=cp1252"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_text_reads_the_same_however_an_editor_saved_it(encoding):
    rng = Random(1)
    for _ in range(150):
        text = " ".join(rng.choices(SAMPLE.split(), k=rng.randint(1, 12))) + "\n"
        assert text_of(text.replace("\n", "\r\n").encode(encoding)) == text
