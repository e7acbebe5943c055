"""The solo campaign: a diary of six chapters. What the story book says, the player declares."""

from typing import Any

from campaign_ledger.domain.contract import Judge, who
from campaign_ledger.domain.games.moonsaga import outcomes as o
from campaign_ledger.domain.games.moonsaga.state import GAMES, Chapter, Saga

CHAPTERS = 6


def next_chapter(saga: Saga) -> int:
    return max((chapter.number for chapter in saga.chapters), default=0) + 1


def game_of(number: int) -> str:
    return GAMES[(number - 1) // 2]


def next_verb(saga: Saga) -> str:
    if next_chapter(saga) > CHAPTERS:
        return "ending"
    return "branch" if saga.chapters and not saga.chapters[-1].branched else "chapter"


def chapter(judge: Judge[Saga], seat: int, args: dict[str, Any]) -> None:
    saga, number, due = judge.state, args["number"], next_chapter(judge.state)
    if number > CHAPTERS:
        judge.refuse("MS-SOLO-1", f"There is no chapter {number}")
    if any(played.number == number for played in saga.chapters):
        judge.breach("MS-SOLO-4", f"Chapter {number} has already been played")
    elif number != due:
        coming = f"chapter {due}" if due <= CHAPTERS else "the ending"
        judge.breach("MS-SOLO-1", f"Next comes {coming}, not chapter {number}")
    elif next_verb(saga) == "branch":
        forgo_branch(judge, seat)
    game = args.get("game", game_of(number))
    if game != game_of(number):
        facts = f"Chapter {number} is {game_of(number).title()}, not {game.title()}"
        judge.breach("MS-SOLO-3", facts)
    usual = number % 2 == 0
    expansion = args["expansion"] == "yes" if "expansion" in args else usual
    if expansion != usual:
        facts = f"Chapter {number} is played {'with' if usual else 'without'} the expansion"
        judge.breach("MS-SOLO-2", facts)
    won = args["result"] == "won"
    played = Chapter(
        number, game, expansion, won, args["score"], args["opponent"], args.get("date")
    )
    judge.emit(o.ChapterPlayed(seat, played, rule="MS-SOLO-4", also=("MS-SOLO-2", "MS-SOLO-3")))


def branch(judge: Judge[Saga], seat: int, args: dict[str, Any]) -> None:
    saga = judge.state
    if not saga.chapters:
        judge.refuse("MS-SOLO-1", "A branch is chosen after a chapter, and none has been played")
    last = saga.chapters[-1]
    if next_verb(saga) == "ending":
        judge.breach("MS-SOLO-1", f"No chapter follows chapter {CHAPTERS}; next comes the ending")
    elif last.branched:
        judge.breach("MS-SOLO-1", f"The choice after chapter {last.number} is already past")
    judge.emit(o.BranchChosen(seat, last.number, args["choice"], rule="MS-SOLO-1"))


def forgo_branch(judge: Judge[Saga], seat: int) -> None:
    after = judge.state.chapters[-1].number
    judge.breach("MS-SOLO-1", f"{who(seat)} chose no branch after chapter {after}")
    judge.emit(o.BranchChosen(seat, after, rule="MS-SOLO-1"))


def ending(judge: Judge[Saga], seat: int, args: dict[str, Any]) -> None:
    saga = judge.state
    if next_verb(saga) != "ending":
        judge.breach("MS-SOLO-1", f"Chapter {next_chapter(saga)} has not been played")
    won, chapters_won = args["result"] == "won", sum(played.won for played in saga.chapters)
    judge.emit(o.StoryEnded(seat, won, chapters_won, args.get("text"), rule="MS-SOLO-4"))
