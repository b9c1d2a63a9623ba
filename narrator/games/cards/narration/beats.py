"""Which beat a witnessed event makes."""

from narrator.games.cards.narration import questions, results, rooms, talk
from narrator.games.cards.rules import events as ev
from narrator.games.cards.rules.known import Known
from narrator.narration.beats import Beat, Moment


def beat_for(moment: Moment[ev.PublicEvent, Known]) -> Beat | None:
    event, before, after = moment.event, moment.before, moment.after
    match event:
        case ev.Seated():
            return rooms.opening()
        case ev.CharacterChosen() if after.deaths:
            return rooms.entrance(after.seat(event.player).playing)
        case ev.RoomRevealed():
            return rooms.room(after)
        case ev.RoomReset():
            return rooms.reset()
        case ev.Asked():
            return questions.answer(event.question, after)
        case ev.Answered():
            return Beat("answer", (event.words,), question=event.question, by_gm=True)
        case ev.Narrated(words=""):
            return results.result(event, before)
        case ev.Narrated():
            return Beat("result", (event.words,), by_gm=True)
        case ev.GameEnded():
            return results.ending(event, after)
    return talk.remark(event, before, after)
