"""Playing through the protocol: secrets, stale moves, seats, and a failing disk."""

import errno
import json
import os
import re
from collections import Counter

import pytest
from web.support import RefusedError, eventually, prepare, serving

from kasino.folders import saves_dir
from kasino.matches.record import Record
from kasino.rulesets.library import Library

CARD = re.compile(r"\b(?:10|[2-9AJQK])[SHDC]\b")
FRIENDS = ("Ann", "Bo")


@pytest.mark.parametrize(
    ("rules", "rounds"), [("byggkasino", 2), ("mulle", 1), ("krypkasino-two-decks", 1)]
)
def test_no_message_of_a_match_tells_a_seat_what_it_may_not_know(link, client, rules, rounds):
    table = prepare(rules, {"match.rounds": rounds}, (*FRIENDS, "greedy"), seed=918273645546372819)
    players = [client(link).sit(table, seat) for seat in (0, 1)]
    while (turn := players[0].state["turn"]) is not None:
        mover = players[turn]
        with pytest.raises(RefusedError, match="waits until the end"):
            mover.ask("download")
        with pytest.raises(RefusedError, match="not your turn"):
            players[1 - turn].act("play", move="AS trails")
        stamp = mover.state["stamp"]
        mover.act("play", move=mover.any_move())
        for player in players:
            player.wait_until(lambda state, old=stamp: state["stamp"] != old and state["turn"] != 2)

    record = Record.parse(players[0].ask("download")["text"])
    assert record.standing.is_over
    for seat, player in enumerate(players):
        game, moves = record.start(Library().restore(record.rules)), iter(record.moves)
        for message in player.heard[:-1] if seat == 0 else player.heard:
            if report := message.get("report"):
                # A round's last report tells of cards that have since been shuffled again.
                _assert_names_only(report, _seen(game, seat) | _played(game, next(moves), seat))
            view = game.view(seat)
            _assert_names_only(message | {"report": None}, _seen(game, seat))
            if state := message.get("state"):
                assert Counter(card["name"] for card in state["hand"]) == Counter(
                    map(str, view.hand)
                )
            text = json.dumps(message)
            assert not any(secret in text for secret in (str(game.seed), *table.tokens.values()))
        assert game.is_over
    assert not any(token in table.path.read_text() for token in table.tokens.values())


def _seen(game, seat):
    view = game.view(seat)
    piled = [card for pile in view.piles for card in pile.cards]
    taken = [card for cards in view.captured for card in cards]
    return set(map(str, [*view.hand, *view.table, *view.set_aside, *piled, *taken]))


def _played(game, move, seat):
    game.play(move)
    return {move.split()[0]}


def _assert_names_only(message, seen):
    assert set(CARD.findall(json.dumps(message))) <= seen


def test_a_stale_or_repeated_move_changes_nothing(link, client):
    table = prepare(changes={"capture.duty": "none"})
    ann = client(link).sit(table)
    stamp, (first, second, *_) = ann.state["stamp"], [card["name"] for card in ann.state["hand"]]
    ann.act("play", move=f"{first} trails")
    ann.wait_for_turn()
    for card in (first, second):
        with pytest.raises(RefusedError, match="has changed"):
            ann.ask("play", stamp=stamp, move=f"{card} trails")
    assert len(table.game().turns) == 2

    ann.act("undo")
    with pytest.raises(RefusedError, match="has changed"):
        ann.ask("play", stamp=stamp, move=f"{first} trails")
    ann.act("play", move=f"{second} trails")
    ann.wait_for_turn()
    assert [turn.seat for turn in table.game().turns] == [0, 1]


def test_a_crowded_table_is_guided_too(link, client):
    table = prepare("mulle", {"deal.table": 40})
    ann = client(link).sit(table)
    with pytest.raises(RefusedError, match="not on the table"):
        ann.act("consider", card=None, loose=[], piles=[0])
    move = ann.any_move()
    ann.act("play", move=move)
    assert str(table.game().turns[0].move) == move


def test_a_seat_needs_its_token(link, client):
    table, other = prepare(players=FRIENDS), prepare()
    stranger = client(link)
    for wrong in [(table.id, other.tokens[0]), ("0", table.tokens[0])]:
        with pytest.raises(RefusedError, match="no such table, or no seat"):
            stranger.ask("sit", table=wrong[0], token=wrong[1])
    with pytest.raises(RefusedError, match="every seat at this table is taken"):
        stranger.ask("join", table=table.id, name="Cy")
    with pytest.raises(RefusedError, match="take a seat"):
        stranger.ask("download")
    assert stranger.state is None


def test_only_the_host_hands_over_and_only_an_absent_seat(link, client):
    table = prepare(players=(*FRIENDS, "Cy"), moves=2)
    ann, bo = (client(link).sit(table, seat) for seat in (0, 1))
    with pytest.raises(RefusedError, match="only the host"):
        bo.ask("hand_over", seat=2)
    for seat in (0, 1, 9):
        with pytest.raises(RefusedError, match="only an absent"):
            ann.ask("hand_over", seat=seat)
    ann.ask("hand_over", seat=2)
    ann.wait_for_turn()
    assert [turn.seat for turn in table.game().turns] == [0, 1, 2]


def test_a_bot_that_stands_in_for_a_friend_allows_no_hint_or_undo(link, client):
    ann = client(link).sit(prepare(players=FRIENDS, moves=2))
    ann.ask("hand_over", seat=1)
    for aid in ("hint", "undo"):
        with pytest.raises(RefusedError, match="only for one person"):
            ann.act(aid)


def test_friends_meet_at_the_same_rematch(link, client):
    table = prepare(changes={"match.rounds": 1}, players=FRIENDS, moves=47)
    ann, bo = (client(link).sit(table, seat) for seat in (0, 1))
    with pytest.raises(RefusedError, match="when the match is over"):
        ann.ask("rematch")
    bo.act("play", move=bo.any_move())
    again = bo.ask("rematch")
    assert ann.ask("rematch") == again
    bo.ask("sit", token=table.tokens[1], **again)
    assert (bo.state["seat"], bo.state["rounds_played"]) == (1, 0)


def test_a_long_match_sends_no_more_than_a_short_one(link, client):
    def heard(rounds):
        table = prepare(changes={"match.rounds": rounds}, moves=48 * rounds - 24)
        ann = client(link).sit(table)
        ann.play_to_the_end()
        assert ann.state["rounds_played"] == rounds
        return max(len(json.dumps(message)) for message in ann.heard)

    assert heard(90) < 1.2 * heard(2)


def test_a_full_disk_refuses_moves_and_tables_and_loses_nothing(client, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    mine, bots = prepare(), prepare(moves=1)
    with serving(retry_seconds=0.05) as link:
        ann, waiter = client(link).sit(mine), client(link)
        move = ann.any_move()
        with monkeypatch.context() as full_disk:
            full_disk.setattr(os, "fsync", fail)
            with pytest.raises(RefusedError, match="No space left"):
                ann.act("play", move=move)
            with pytest.raises(RefusedError, match="No space left"):
                client(link).create()
            waiter.sit(bots).wait_until(lambda state: "No space left" in (state["trouble"] or ""))
            assert (len(mine.game().turns), len(bots.game().turns)) == (0, 1)
        ann.act("play", move=move)
        waiter.wait_for_turn()
    assert waiter.state["trouble"] is None
    assert len(list(saves_dir().glob("*.json"))) == 2


def test_a_damaged_table_is_refused_and_left_as_it_is(link, client):
    table = prepare()
    table.path.write_text("{")
    with pytest.raises(RefusedError, match="damaged"):
        client(link).sit(table)
    assert table.path.read_text() == "{"


def test_an_abandoned_table_leaves_memory_and_comes_back(client):
    first, second = prepare(), prepare()
    with serving(tables=1, idle_seconds=0.2) as link:
        ann, bo = client(link).sit(first), client(link)
        with pytest.raises(RefusedError, match="limit of 1 open tables"):
            bo.create()
        ann.socket.close()
        eventually(lambda: bo.sit(second))
        bo.socket.close()
        assert eventually(lambda: client(link).sit(first)).state["hand"] == ann.state["hand"]
