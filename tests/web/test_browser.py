"""The pages, used in Chromium as a person uses them."""

import json
import re
import subprocess
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from web.support import KASINO, kasino_web, prepare

from kasino import load_rules

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
FOUR_CARDS = {"table": "10H 3C 5D 9S", "hands": ["KS 8D AH 4C", "QC QD JH JS"]}
HTML_NAME = "<img src=x onerror=a()>"


def sit(page, link, table, seat=0):
    kept = json.dumps(json.dumps({"token": table.tokens[seat]}))
    page.add_init_script(f"localStorage.setItem('kasino.seat.{table.id}', {kept})")
    page.goto(f"{link}table/{table.id}")
    return page


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def pick(page, *cards):
    expect(page.locator("#game")).to_have_attribute("aria-busy", "false")
    for card in cards:
        page.locator(f".card[data-card='{card}']").click()


def cards_in(page, area):
    return page.locator(f"#{area} .card").evaluate_all("all => all.map(card => card.dataset.card)")


def expect_turn(page):
    expect(page.locator("#prompt")).to_contain_text("Your turn")


def play_a_turn(page, card):
    """Click a card, and then whatever the page suggests for it."""
    corner = {"x": 8, "y": 20}
    page.locator(f"#hand [data-card='{card}']").first.click(position=corner)
    page.wait_for_selector("#table.guided", state="attached")
    if page.locator("#suggestions button").count():
        page.locator("#suggestions button").first.click()
        page.locator("#moves .primary:focus").click()
    else:
        page.locator("#moves .primary").click()


@pytest.mark.parametrize("rules", ["kasino", "krypkasino", "byggkasino", "mulle"])
def test_a_round_by_clicks(link, new_page, rules):
    # 26 cards keep the round short.
    removed = ["hearts", "clubs", "diamonds"] if rules == "mulle" else ["hearts", "clubs"]
    changes = {"deck.remove": removed, "players.max": 2, "deal.table": 6}
    table = prepare(rules, changes | {"match.rounds": 2})
    page = sit(new_page(), link, table)
    while True:
        page.wait_for_selector("dialog[open], #game[aria-busy=false] #prompt:text('Your turn')")
        if page.locator("dialog[open]").count():
            break
        play_a_turn(page, next(table.game().legal_moves()).card)
        page.wait_for_selector("#table:not(.guided)", state="attached")

    result = table.game().results[0]
    totals = page.get_by_role("row", name="Match").get_by_role("cell")
    expect(totals).to_have_text([str(score) for score in result.scores])
    expect(page.locator(".scores tbody tr")).to_have_count(len(result.lines))
    press(page, "Next round")
    expect(page.locator("#progress")).to_contain_text("Round 2 of 2")
    expect_turn(page)
    assert sorted(cards_in(page, "table")) == sorted(map(str, table.game().view(0).table))


def test_a_first_visitor_plays_after_one_click_and_finds_the_game_again(link, new_page):
    page = new_page()
    page.goto(link)
    press(page, "Play Kasino")
    expect_turn(page)
    hand = cards_in(page, "hand")
    assert len(hand) == 4

    page.get_by_role("link", name="Start page").click()
    page.get_by_role("link", name="Continue").click()
    expect_turn(page)
    assert cards_in(page, "hand") == hand


def test_picking_shows_reach_and_sum_and_a_refusal_gives_the_reason(link, new_page):
    table = prepare(**FOUR_CARDS)
    page = sit(new_page(**PHONE), link, table)
    pick(page, "KS")
    expect(page.get_by_role("button", name="can be taken")).to_have_count(2)
    pick(page, "10H", "5D")
    expect(page.locator("#sum")).to_have_text("5 + 10 = 15")
    press(page, "Take")
    expect(page.locator("#prompt")).to_contain_text("make 15, and your king takes 13")
    assert table.game().turns == ()


def test_a_build_and_a_raise_between_two_browsers(link, new_page):
    hands = ["3C 8D KS QH", "2D 10C JH JS"]
    table = prepare("byggkasino", players=("Ann", "Bo"), table="5H 9S 9C QD", hands=hands)
    ann, bo = (sit(new_page(), link, table, seat) for seat in (0, 1))
    pick(ann, "3C", "5H")
    press(ann, "Build 8")

    expect_turn(bo)
    pick(bo, "2D")
    bo.get_by_role("button", name="Open pile of 8, owned by Ann").click()
    press(bo, "Build 10")

    expect(ann.get_by_role("button", name="Open pile of 10, owned by Bo")).to_be_visible()
    moves = [str(turn.move) for turn in table.game().turns]
    assert moves == ["3C builds 8 with 5H", "2D builds 10 with [5H 3C]"]


def test_a_friend_with_an_html_name_joins_reloads_and_is_replaced(link, new_page):
    host, friend = new_page(), new_page(**PHONE)
    host.goto(link)
    host.get_by_label("Seat 2").select_option(label="A friend")
    press(host, "Play Kasino")
    invitation = host.get_by_label("Link to this table").input_value()

    friend.goto(link)
    friend.get_by_role("link", name="Join").click()
    expect(friend).to_have_url(invitation)
    friend.get_by_label("Your name").fill(HTML_NAME)
    press(friend, "Join")
    expect(host.locator("#others .name")).to_have_text(HTML_NAME)
    expect(host.get_by_role("dialog")).to_have_count(0)
    expect(host.locator("#aids")).to_be_hidden()
    expect(friend.locator("#hand .card")).to_have_count(4)
    hand = cards_in(friend, "hand")
    assert set(hand).isdisjoint(cards_in(host, "hand"))

    friend.goto("about:blank")
    expect(host.locator("#notices")).to_contain_text(f"{HTML_NAME} is away")
    assert host.locator("img[src=x]").count() == 0
    press(host, "Let a bot play")
    expect(host.locator("#others .name")).to_have_text("Expert bot")

    friend.goto(invitation)
    friend.reload()
    expect(friend.locator("#me .name")).to_have_text(HTML_NAME)
    assert cards_in(friend, "hand") == hand


def test_a_killed_server_loses_no_move_and_the_page_reconnects(new_page):
    table = prepare(players=("Ann", "Bo"), **FOUR_CARDS)
    with kasino_web("--port", "0") as (_, link):
        ann, bo = (sit(new_page(), link, table, seat) for seat in (0, 1))
        pick(ann, "KS", "10H", "3C")
        press(ann, "Take")
        expect_turn(bo)
    expect(bo.get_by_role("alert")).to_contain_text("Reconnecting")

    with kasino_web("--port", str(urlsplit(link).port)):
        expect(bo.locator("#connection")).to_be_hidden()
        expect(bo.locator("#others .present")).to_be_visible()
        expect(ann.locator("#others .present")).to_be_visible()
        assert cards_in(bo, "table") == ["5D", "9S"]
        pick(bo, "QC")
        press(bo, "Trail")
        expect(ann.locator("#log li")).to_have_text([re.compile("^Bo: Q"), re.compile("^Ann: K")])


def test_the_keyboard_alone_takes_undoes_and_follows_a_hint(link, new_page):
    table = prepare(**FOUR_CARDS)
    page = sit(new_page(), link, table)
    expect_turn(page)
    page.keyboard.press("ArrowDown")
    for key in ["ArrowRight", "Space", "ArrowUp"]:
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="8 of diamonds", pressed=True)).to_be_visible()
    for key in ["Enter", "ArrowLeft", "Enter", "t"]:
        page.keyboard.press(key)
    expect(page.locator("#log li")).to_have_count(2)
    assert str(table.game().turns[0].move) == "8D takes 5D 3C"

    expect_turn(page)
    page.keyboard.press("u")
    expect(page.locator("#log li")).to_have_count(0)
    expect_turn(page)
    page.keyboard.press("h")
    expect(page.get_by_role("button", name="Take", exact=True)).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#log li")).to_have_count(2)


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_a_bots_sweep_is_shown_before_it_goes(link, new_page, motion, moves):
    table = prepare(table="10H 3C 5D 8S", hands=["KS 2H 4H 6H", "KC QD JH JS"])
    page = new_page("normal", reduced_motion=motion)
    page.add_init_script("""
        const animate = Element.prototype.animate;
        window.hasMoved = false;
        Element.prototype.animate = function (...values) {
          window.hasMoved = true;
          return animate.apply(this, values);
        };
        new MutationObserver(() => {
          const shown = [...document.querySelectorAll("#table .in-move")];
          if (shown.length) window.lastShown = shown.map((card) => card.dataset.card);
        }).observe(document, { subtree: true, attributes: true });
    """)
    sit(page, link, table)
    pick(page, "KS", "10H", "3C")
    press(page, "Take")
    expect(page.locator("#log .callout")).to_have_text("Sweep! +1 for Greedy")
    expect(page.locator("#table .card")).to_have_count(0)
    assert page.evaluate("[lastShown, hasMoved]") == [["5D", "8S", "KC"], moves]


@pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_thirty_table_cards_are_all_in_sight(link, new_page, screen):
    page = sit(new_page(**screen), link, prepare("byggkasino", {"deal.table": 30}))
    expect_turn(page)
    boxes = page.locator("#game :is(.card, #moves button)").evaluate_all(
        "all => all.map(each => each.getBoundingClientRect())"
    )
    assert len(boxes) == 30 + 4 + 3
    for box in boxes:
        assert box["width"] >= 32
        assert 0 <= box["left"] < box["right"] <= screen["viewport"]["width"]
        assert 0 <= box["top"] < box["bottom"] <= screen["viewport"]["height"]
    assert page.locator("#table").evaluate("area => area.scrollHeight - area.clientHeight") == 0


def test_house_rules_change_the_table_and_download_as_a_rule_file(link, new_page):
    page = new_page()
    page.goto(link)
    page.get_by_role("radio", name=re.compile("^Byggkasino")).check()
    expect(page.locator("#play")).to_have_text("Play Byggkasino")
    press(page, "House rules")
    page.locator("[name='deal.table']").fill("99")
    press(page, "Done")
    expect(page.locator("#house-error")).to_contain_text("deal.table must be at most 40")

    page.locator("[name='deal.table']").fill("6")
    page.locator("[name='match.target']").fill("16")
    page.get_by_role("checkbox", name="Lowering").check()
    expect(page.locator("[name='match.rounds']")).to_have_value("")
    with page.expect_download() as download:
        press(page, "Download")
    settings = load_rules(download.value.path()).settings
    assert settings["match"] == {"target": 16, "tie": "shared"}
    assert settings["byggkasino"]["lowering"] is True

    press(page, "Done")
    press(page, "Read the rules")
    expect(page.get_by_role("dialog")).to_contain_text("a side reaches 16")
    press(page, "Close")
    press(page, "Play Byggkasino (house rules)")
    expect(page.locator("#table .card")).to_have_count(6)


def test_a_finished_match_is_browsed_downloaded_and_played_again(link, new_page):
    table = prepare(changes={"match.rounds": 2}, moves=96)
    page = sit(new_page(**DESKTOP), link, table)
    press(page, "Scores")
    press(page, "Earlier")
    expect(page.get_by_role("columnheader", name="Round 1")).to_be_visible()
    press(page, "Close")

    with page.expect_download() as download:
        press(page, "Download the game")
    replay = subprocess.check_output([*KASINO, "replay", download.value.path(), "--json"])
    assert json.loads(replay)["scores"] == list(table.game().scores)

    press(page, "Rematch")
    expect(page.locator("#progress")).to_contain_text("Round 1 of 2")
    expect_turn(page)
