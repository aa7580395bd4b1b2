import csv
import json
import re
from xml.etree import ElementTree

import pytest

import tavla
from tavla.coach.moments import moments_of
from tavla.notation.record import dump_record
from tavla.publish.sgf import annotate
from tavla.words import languages, words
from tests.bridge.helpers import ask, ask_history, error_code

OPENING = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:5:10"
TAKE = "XGID=-b----E-C---eE---c-e----B-:0:0:1:D:0:0:0:5:10"
NO_CUBE = "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:5:0&format=cafe"
DANCE = "XGID=-b----E-C----E-----bbbcbbB:0:0:1:31:0:0:0:5:10"
NOTE = 'a\t"b" <script>\n& [/code] ``` [sound:x.mp3] \\(x\\) ] \\'
GAME = """(;FF[4]GM[6]MI[length:{length}][game:0][ws:0][bs:2]PW[Ada]PB[Bo]RU[Crawford]RE[B+2]
;W[42hdfd];B[63aggj];W[double];B[take];W[54mhhd];B[63aggj];W[31hefe];B[double];W[drop])"""
FILES = {"findings": "analysis", "reason": "reasons"}


def record_of(length=7):
    return dump_record(tavla.read_match(GAME.format(length=length)).record)


def lending(verb, language="en", **params):
    """As the page does."""
    lent = {}
    while (worded := ask(verb, words=lent, **params))["wanted"]:
        for phrase in worded["wanted"]:
            name, arguments = json.loads(phrase)
            area = name.partition("-")[0]
            lent[phrase] = words(FILES.get(area, area), language)(name, **arguments)
    return worded["text"]


def write(edition, *published, language="en", checkers="coral", **masthead):
    return lending(
        "publish.write",
        language,
        edition=edition,
        masthead={"title": "", "subtitle": "", "names": {}, "totals": {}} | masthead,
        exhibits=[(ask("publish.exhibit", published=each), each.get("note", "")) for each in published],
        checkers=checkers,
    )


def reviewed(record):
    starts = ask("review.slices", record=record, start=0)
    parts = (ask("review.advance", record=record, start=start, totals=None) for start in starts)
    return [moment for part in parts for moment in part["moments"]]


def test_a_forum_gets_the_id_the_board_and_the_figures_in_columns():
    text = write("plain", {"position": OPENING, "played": "24/20"}, names={"coral": "Ada"})
    situation = tavla.parse_id(text)
    best = tavla.rank_plays(
        situation, ply=2, include=[tavla.parse_play(tavla.START, situation.roll, "24/20")]
    )[0]
    assert "X coral (Ada): 167 pips" in text
    assert re.search(r"Best: 8/5 6/5\nPlayed: 24/20 · Blunder \(-0\.\d{3}\)", text)
    headings, first = re.search(r"(Play  .*)\n(.*)", text).groups()
    assert first.split()[:4] == ["8/5", "6/5", "2-ply", f"{best.equity:+.3f}"]
    assert len(headings) == len(first)


def test_a_rollout_is_published_in_place_of_the_search():
    position = "XGID=---B-A-------------c------:0:0:1:21:0:0:0:0:10"
    searched = ask("analysis.analyse", position=position)
    play = searched["plays"][0]["text"]
    rolled = {play: ask("rollout.play", position=position, text=play, start=0, stop=18)}
    findings = ask("rollout.figures", position=position, searched=searched, rolled=rolled)
    assert re.search(
        rf"{play} +18 games +\S+ ±", write("plain", {"position": position, "findings": findings})
    )


@pytest.mark.parametrize(("dice", "lines"), [("21", ["5/2"]), ("00", ["no-double", "double-take"])])
def test_a_collection_is_published_with_its_kept_rollouts(dice, lines):
    position, texts = f"XGID=---B-A-------------c------:0:0:1:{dice}:0:0:0:0:10", {}
    rolled = {text: ask("rollout.play", position=position, text=text, start=0, stop=18) for text in lines}
    ask_history("kept.keep_rollout", texts, position=position, rolled=rolled)
    kept, none = ask_history("publish.rollouts", texts, positions=[position, "?"])
    assert write("plain", {"position": position, "rolled": kept}).count("18 games") == len(lines)
    assert none == {}


@pytest.mark.parametrize(
    ("position", "said"),
    [
        (TAKE, "Best: Take"),
        (TAKE.replace(":D:", ":00:"), "Best: No double, take"),
        (NO_CUBE, "No cube decision here"),
        (DANCE, "This roll cannot be played."),
    ],
)
def test_every_kind_of_position_has_its_answer(position, said):
    assert said in write("plain", {"position": position})
    assert ask("publish.askable", positions=[position, "?"]) == [said.startswith("Best"), False]


@pytest.mark.parametrize(("variant", "language"), list(zip(tavla.VARIANTS, languages() * 2, strict=False)))
def test_every_game_is_written_in_each_edition_and_language(variant, language):
    start = tavla.Match(tavla.Format.single(variant=variant)).then(tavla.Opening(2, 1)).state
    published = {"position": tavla.format_id(start)}
    best = ask("analysis.analyse", **published)["plays"][0]["text"]
    for edition in ("markdown", "worksheet", "report", "anki"):
        text = write(edition, published, language=language)
        assert best in text
        assert "\0" not in text
        assert ("pips" in text) == (language == "en")


def test_a_position_that_cannot_be_read_is_left_out():
    assert ask("publish.exhibit", published={"position": "XGID=broken"}) is None


def test_nothing_that_was_written_can_end_a_forums_block():
    noted = {"position": TAKE, "note": NOTE}
    assert re.findall(r"\[/?code", write("bbcode", noted, title="[/code]")) == ["[code", "[/code"]
    first, *inside, last = write("markdown", noted).splitlines()
    assert first == last == "````"
    assert "````" not in "".join(inside)


def test_a_worksheet_gives_nothing_away_before_its_answers_and_text_stays_text():
    noted = {"position": OPENING, "note": NOTE, "played": "24/20"}
    html = write("worksheet", noted, {"position": TAKE}, title="<b>Club</b>", names={"green": "<i>Bo"})
    header, questions, answers = ElementTree.fromstring(f"<a>{html.replace('<br>', '<br/>')}</a>")
    assert header.findtext("h1") == "<b>Club</b>"
    asked = [each.findtext("h3") for each in questions]
    assert asked == ["1. Coral to play 3–1.", "2. <i>Bo has been doubled. Take or drop?"]
    assert not re.search("8/5|24/20|script|#1f7fe0", ElementTree.tostring(questions, "unicode"))
    assert [each.text for each in answers.iter("h3")] == ["1. 8/5 6/5", "2. Take"]
    assert "\n".join(answers.find(".//p[@class='paper-note']").itertext()) == NOTE.replace("\t", " ")


def test_anki_gets_one_note_to_a_line_with_the_asked_side_at_the_bottom():
    text = write("anki", {"position": TAKE, "note": NOTE}, {"position": OPENING}, checkers="ivory")
    (guid, front, back, tags), second = csv.reader(text.splitlines(), delimiter="\t")
    assert (guid, tags, second[3]) == (f"tavla {TAKE}", "backgammon taking", "backgammon opening")
    board = tavla.svg(tavla.parse_id(TAKE), bottom="green", captions=False, width=450, checkers="ivory")
    assert front.partition("</title>")[2].startswith(board.partition("</title>")[2])
    assert back.startswith("<p><b>Take</b></p><p>Why not Drop?")
    assert 'a "b" &lt;script&gt;<br>&amp; &#91;/code]' in back
    assert not re.search(r"\[|\\\(", back)
    assert "\n#deck:Tavla\n" in ask("publish.anki_header", title="")
    assert "\n#deck:Tavla::a:b #html:false\n" in ask("publish.anki_header", title="a::b\n#html:false")


def test_a_report_has_the_mistakes_that_were_chosen_and_the_moves_with_comments():
    record = record_of()
    moments = reviewed(record)

    def chosen(comments=None, side=None, least="error"):
        request = {"comments": comments or {}, "side": side, "least": least}
        return ask("publish.mistakes", record=record, moments=moments, **request)

    made = [each for moment in moments for each in moment["judgements"] if each["mistake"]]
    assert [each["position"] for each in chosen()] == [each["position"] for each in made]
    assert [(each["played"], each["place"]) for each in chosen(side="green")] == [("double", [1, 8])]
    with_comment = chosen({"1": "Mine"}, "green", "blunder")
    assert [(each["played"], each["note"]) for each in with_comment] == [("8/4 6/4", "Mine"), ("double", "")]
    html = write("report", *chosen())
    assert html.count("<svg") == len(made)
    for each in made:
        assert f"{each['grade'].title()} (-{each['options'][each['chosen']]['loss']:.3f})" in html


def test_a_report_rounds_a_half_as_the_screen_does():
    record = record_of()
    request = {"comments": {}, "side": None, "least": "error"}
    mistakes = ask("publish.mistakes", record=record, moments=reviewed(record), **request)
    first = next(each for each in mistakes if "/" in each["played"])
    first["options"][0]["chances"]["win"] = 0.5125
    for option in first["options"][1:]:
        option["loss"] = 0.1235
    html = write("report", first)
    assert "Blunder (-0.124)" in html
    assert ">51.3<" in html


def test_a_comment_on_what_was_no_decision_is_in_the_report_too():
    match = tavla.read_match(record_of()).record.match
    record = dump_record(tavla.Record(match.then(tavla.NextGame())))
    request = {"comments": {"10": "Afresh"}, "side": "green", "least": "blunder"}
    *_, start = ask("publish.mistakes", record=record, moments=reviewed(record), **request)
    assert re.search(r"<h3>Game 2 · .*Afresh", write("report", start))


def annotated(record, comments):
    starts = ask("publish.slices", record=record)
    annotations = [each for start in starts for each in ask("publish.annotate", record=record, start=start)]
    return lending("publish.write_sgf", record=record, annotations=annotations, comments=comments)


def test_an_annotated_file_holds_the_same_match():
    record = record_of()
    text = annotated(record, {"0": "Final", "2": NOTE})
    assert tavla.read_match(text).record.match == tavla.read_match(record).record.match
    bare = lending("publish.write_sgf", record=record, annotations=[], comments={})
    assert bare == ask("files.write", record=record, to="sgf")
    fevga = dump_record(tavla.Record(tavla.Match(tavla.Format.single(variant="fevga"))))
    assert error_code("publish.slices", record=fevga) == "cannot-hold"


def test_a_cube_that_another_table_could_judge_otherwise_is_given_in_words_alone():
    # 27 rolls of 36 bear off, so a take is worth just what a drop is.
    close = tavla.parse_id("XGID=------A-----------------a-:0:0:1:00:0:0:0:7:10")
    *_, doubled = annotate(moments_of(tavla.Match.starting_at(close).then(tavla.Double(close.side))))
    assert "DA[" not in doubled.properties
    assert dict(doubled.cube)["double-take"] == pytest.approx(1, abs=0.05)


@pytest.mark.parametrize("length", [0, 7])
def test_gnubg_shows_our_figures_and_the_comments(gnubg, tmp_path, length):
    record = record_of(length)
    (tmp_path / "ours.sgf").write_text(annotated(record, {"0": "Final", "2": "Çok iyi ] \\ <b>"}), "utf-8")
    gnubg(f"load match {tmp_path}/ours.sgf", f"export match text {tmp_path}/shown.txt")
    shown = (tmp_path / "shown.txt").read_text("utf-8")
    assert "Annotation:\nÇok iyi ] \\ <b>\n" in shown
    assert "Comments: Final" in shown
    judged = [each for moment in reviewed(record) for each in moment["judgements"]]
    ours = [each["options"][each["chosen"]]["equity"] for each in judged if each["question"] == "play"]
    theirs = re.findall(r"^\* +\d+\. Cubeful \d-ply .* Eq\.: (\S+)", shown, re.M)
    assert list(map(float, theirs)) == pytest.approx(ours, abs=0.0006)
    doubles = [each for each in judged if each["options"][each["chosen"]]["text"] == "double"]
    held = re.findall(r"doubles\s+Alert: wrong double.*?No double +(\S+)", shown, re.S)
    ours = [each["options"][0]["equity"] for each in doubles]
    assert list(map(float, held)) == pytest.approx(ours, abs=0.03 if length else 0.0006)
    assert (f"Tavla: No double {ours[0]:+.3f}; Double, take" in shown) == bool(length)
