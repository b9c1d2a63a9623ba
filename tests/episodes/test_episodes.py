import json
import re
from datetime import UTC, datetime, timedelta
from itertools import pairwise

import pytest

from narrator.content.documents import BadFile
from narrator.episodes.casting import Cast, Voice, cast_file
from narrator.episodes.script import Actor, Scene, Script, ScriptLine
from narrator.episodes.speakable import Pronouncer
from narrator.episodes.utterances import utterances
from tests.cli.test_commands import run
from tests.journal.test_released_formats import SAVES, named
from tests.prep.test_prep import NASTY, Page


@pytest.fixture
def save(tmp_path):
    return tmp_path / "game.jsonl"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def make(save, out, *flags):
    result = run("episode", str(save), "--out", str(out), *map(str, flags))
    assert result.exit_code == 0, result.output
    return result.stdout


def captions(out):
    """Each one's start, end, speaker and text."""
    stamp = r"(\d\d):(\d\d):(\d\d\.\d{3})"
    head, *cues = (out / "episode.vtt").read_text("utf-8").strip().split("\n\n")
    found = [
        re.fullmatch(rf"(?s){stamp} --> {stamp}\n<v ([^>]+)>(.+)", cue).groups() for cue in cues
    ]
    assert head == "WEBVTT"

    def seconds(hours, minutes, rest):
        return int(hours) * 3600 + int(minutes) * 60 + float(rest)

    return [(seconds(*f[:3]), seconds(*f[3:6]), f[6], " ".join(f[7].split())) for f in found]


@pytest.mark.parametrize("save", [s for s in SAVES if s.parent.name == "format-1"], ids=named)
def test_every_old_save_gets_estimated_captions_chapters_and_parts(save, out):
    assert "by estimate" in make(save, out, "--no-audio")
    times = [time for cue in captions(out) for time in cue[:2]]
    assert all(earlier <= later for earlier, later in pairwise(times))
    chapters = json.loads((out / "chapters.json").read_text("utf-8"))
    assert (chapters["version"], chapters["chapters"][0]["startTime"]) == ("1.2.0", 0)
    assert max(map(len, (out / "episode.srt").read_text("utf-8").splitlines())) <= 65
    assert (out / "parts" / "01-Narrator.md").exists() and not (out / "episode.mp3").exists()
    assert "Opening theme" in (out / "sounds.md").read_text("utf-8")


def test_mark_sync_lines_captions_and_chapters_up_with_a_recording(delve, save, out, monkeypatch):
    class Clock:
        at = datetime(2027, 1, 1, tzinfo=UTC)
        now = staticmethod(lambda zone: Clock.at)

    monkeypatch.setattr("narrator.session.recorder.datetime", Clock)
    table = delve(save=save)
    for wait, line in ((900, "mark sync"), (100, "say Ready?"), (200, "north"), (2, "say Run!")):
        Clock.at += timedelta(seconds=wait)
        table.play(line)
    table.game.close()
    make(save, out, "--no-audio", "--sync-at", 5)
    starts = {text: start for start, _, _, text in captions(out)}
    assert (min(starts.values()), starts["Ready?"], starts["Run!"]) == (0, 105, 307)
    assert all(a[1] <= b[0] for a, b in pairwise(captions(out)))
    assert "05:05 Salt Chapel" in (out / "notes.md").read_text("utf-8")


def test_the_notes_have_the_whole_cast_and_a_blurb_that_tells_no_ending(cards, save, out):
    table = cards(deck={"number": 40}, save=save).resolve().until("plan")
    [died], replacement = table.all("character_died"), table.last("introduced").character
    table.game.close()
    make(save, out, "--no-audio")
    blurb, _, rest = (out / "notes.md").read_text("utf-8").partition("## Cast")
    assert f"as {died.character}; and as {replacement}" in rest and "Level 99 Games" in rest
    assert "must get through" in blurb and died.character not in blurb


def test_a_parts_numbers_are_the_recording_scripts(delve, save, out):
    delve("Ann,Bo", save=save).play("say Bo: After you.").game.close()
    make(save, out, "--no-audio")
    number = re.search(
        r"\*\*(\d+)\.\*\* After you", (out / "parts" / "02-Bo.md").read_text("utf-8")
    )[1]
    assert re.search(
        rf'"n">{number}</span>\s*<span class="who">Bo<', (out / "recording.html").read_text("utf-8")
    )


def test_typed_text_stays_text_and_a_name_is_no_path(delve, save, out):
    delve("../<i>Ann", save=save).play(f"say {NASTY} --> & <b>", "mark sync").game.close()
    make(save, out, "--no-audio", "--title", "A\n<script>")
    assert all("<" not in text and "-->" not in text for *_, text in captions(out))
    assert "<" not in (out / "episode.srt").read_text("utf-8")
    assert (out / "script.html").read_text("utf-8").count("<script") == 1  # its own
    assert (
        "../<i>Ann" in Page((out / "script.html").read_text("utf-8").partition("<script>")[0]).text
    )
    assert sorted(path.name for path in (out / "parts").iterdir())[1] == "02-i-Ann.md"


def test_secrets_and_veiled_words_stay_out_of_what_is_shared(delve, save, out):
    delve(save=save).play("say What a fine altar.", "veil altar").game.close()
    make(save, out, "--no-audio", "--secrets")
    texts = {path.name: path.read_text("utf-8") for path in out.rglob("*.*")}
    assert [name for name in texts if "Wasp Fountain" in texts[name]] == ["gm-script.html"]
    assert not [name for name in texts if "altar" in texts[name]]


def test_nothing_is_overwritten_unasked(delve, save, out):
    delve(save=save).game.close()
    out.mkdir()
    (out / "notes.md").write_text("Mine")
    assert "--force" in run("episode", str(save), "-o", str(out), "--no-audio").stderr
    assert [path.read_text() for path in out.iterdir()] == ["Mine"]


def test_without_the_extra_it_says_what_to_install(delve, save, out, monkeypatch):
    delve(save=save).game.close()
    monkeypatch.setattr("narrator.cli.handlers.episode.find_spec", lambda name: None)
    result = run(
        "episode",
        str(save),
        "-o",
        str(out),
        "--speech-url",
        "http://127.0.0.1:9",
        "--speech-model",
        "m",
    )
    assert result.exit_code == 1 and "pip install '.[audio]'" in result.stderr and not out.exists()


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Roll 1d6-2, or a d20.", "Roll 1 dee 6 minus 2, or a dee 20."),
        ("EP 5 +1 = 6, says the GM", "E P 5 plus 1 equals 6, says the G M"),
        ("WASP FOUNTAIN: I RUN!!!", "wasp fountain: I run!"),
        ("Tin Hat No. 2 & 50% of 3/5 \U0001f409", "Tin Hat number 2 and 50 percent of 3 out of 5"),
        ("*Nooooo* [[h@l'oU]] :)", "Noo h at l'oU"),
        ("Mmm. Shhh! Grrr, a 9 mm gap", "hmm. shush! Gurr, a 9 mm gap"),
        ("Well-fed SIOBHAN's turn", "Well-fed shiv-awn's turn"),
        ("\U0001f409\u2764\ufe0f...", ""),
    ],
)
def test_text_gets_a_spoken_form(text, said):
    assert Pronouncer({"Siobhan": "shiv-awn"})(text) == said


def test_a_monster_speaks_its_own_quotes_and_no_others():
    text = 'A sign says "Keep out". "Who is there?" asks the hermit, twice.\n"Go away."'
    cue = ScriptLine("narration", text, quotes=Actor("Mild Hermit", "he"))
    heard = utterances(Script("", {}, [], [Scene(1, "", [cue])], []), is_synthetic=False)
    assert [(each.speaker, each.text) for each in heard] == [
        ("", 'A sign says "Keep out".'),
        ("Mild Hermit", "Who is there?"),
        ("", "asks the hermit, twice."),
        ("Mild Hermit", "Go away."),
    ]


@pytest.mark.parametrize("engine", ["voices", "server_voices"])
@pytest.mark.parametrize("pronouns", ["she", "he", "they"])
def test_eight_players_and_their_monsters_each_have_a_voice(engine, pronouns):
    players = [Actor(name, pronouns) for name in ("Narrator", *"BCDEFGH")]
    voices = Cast(None).voices([*players, *(Actor(f"Imp {n}", "it") for n in range(9))], engine)
    assert len({*voices.values()}) == 18 and len({v.name for v in [*voices.values()][:9]}) == 9
    if engine == "voices" and pronouns != "they":
        assert {voices[p.name].name[1] for p in players} == {"f" if pronouns == "she" else "m"}


def test_a_cast_file_is_read_back_however_it_was_saved(tmp_path):
    actors, path = [Actor("Mary-Ann Lee", "she"), Actor("no", "he")], tmp_path / "cast.yaml"
    path.write_text(cast_file(actors), "utf-8")
    assert Cast(path).voices(actors, "voices") == Cast(None).voices(actors, "voices")
    path.write_bytes(
        b"\xef\xbb\xbfVoices:\r\n  mary-ann LEE: BM_George 0,9\r\nSay:\r\n  Lee: lay\r\n"
    )
    voices = Cast(path).voices(actors, "voices")
    assert voices["Mary-Ann Lee"] == Voice("bm_george", 0.9) and Cast(path).file.say == {
        "Lee": "lay"
    }
    assert voices["no"].name != "bm_george"
    path.write_text("voices:\n  narrator: bf_ema\n")
    with pytest.raises(BadFile, match=r"line 2.*bf_emma"):
        Cast(path).voices(actors, "voices")
