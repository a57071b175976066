import json
import re
from html import unescape
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ashneon.kit import tags as h
from ashneon.kit.markup import Markup, fragment, page_without_overrides


class Reader(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)
        self.close()

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, text):
        self.text += text


@given(st.lists(st.sampled_from([*"<>&\"' /={}ł🎲", "&amp;", "</p>", "<!--", "{0}"])).map("".join))
def test_any_text_reads_back_as_that_text(text):
    page = Reader(h.p(title=text)[text])
    assert (page.tags, page.text) == ([("p", {"title": text})], text)


def test_attributes():
    box = h.input(".big.wide", data_do="a", hidden=True, min=0, open=False, value=None)
    assert fragment(box) == '<input class="big wide" data-do="a" hidden min="0">'
    assert h.p(class_="note")["x"] == '<p class="note">x</p>'


def test_children_nest_and_conditions_draw_nothing():
    words = (word for word in ("a", "<"))
    assert h.p[0, None, False, True, [words, (h.b["c"], h.i)]] == "<p>0a&lt;<b>c</b><i></i></p>"


def test_text_joined_to_markup_is_not_trusted():
    bold = h.b["x"]
    for joined in (bold + "<", "<" + bold, f"{bold}<", bold.replace("x", "<")):
        assert not isinstance(joined, Markup)
        assert Reader(fragment(joined)).tags == []


def test_a_value_that_has_no_wording_is_a_fault():
    with pytest.raises(TypeError):
        h.p[0.5]


def test_an_action_keeps_the_override_that_the_page_loses():
    name = 'a\u202eb data-do="\u202e"'
    html = h.p(data_do=json.dumps(name, ensure_ascii=False))[name]
    action, text = map(
        unescape, re.findall("<p data-do='(.*)'>(.*)</p>", page_without_overrides(html))[0]
    )
    assert (json.loads(action), text) == (name, 'ab data-do=""')
