"""Which beat a public event makes."""

from narrator.games.cards.narration import questions, results, rooms, talk
from narrator.games.cards.rules.actions.result import GameEnded, Narrated
from narrator.games.cards.rules.actions.room import Answered, Asked, RoomReset, RoomRevealed
from narrator.games.cards.rules.actions.seats import CharacterChosen, Seated
from narrator.games.cards.rules.base import Event
from narrator.games.cards.rules.known import Known
from narrator.narration.beats import Beat, Moment


def beat_for(moment: Moment[Event, Known]) -> Beat | None:
    event, before, after = moment.event, moment.before, moment.after
    match event:
        case Seated():
            return rooms.opening()
        case CharacterChosen() if after.deaths:
            return rooms.entrance(after.seat(event.player).playing)
        case RoomRevealed():
            return rooms.room(after)
        case RoomReset():
            return rooms.reset()
        case Asked():
            return questions.answer(event.question, after)
        case Answered():
            return Beat("answer", (event.words,), question=event.question, by_gm=True)
        case Narrated(words=""):
            return results.result(event, before)
        case Narrated():
            return Beat("result", (event.words,), by_gm=True)
        case GameEnded():
            return results.ending(event, after)
    return talk.remark(event, before, after)
