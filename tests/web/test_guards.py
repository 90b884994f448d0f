"""What the server refuses: other sites, other names, floods and nonsense."""

import json
import socket
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from web.support import KASINO, Client, open_socket, prepare, serving
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from kasino import KasinoError
from kasino.web import server
from kasino.web.app import STATIC

HANDS = ["KS 8D AH 4C", "QC QD JH JS"]


def get(link, path, **headers):
    connection = HTTPConnection("127.0.0.1", urlsplit(link).port)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    response.read()
    connection.close()
    return response


def test_pages_carry_a_policy_and_answer_only_to_the_servers_own_names(link):
    for path in ("/", "/table/0", "/static/scripts/dom.js", "/missing"):
        assert "default-src 'self'" in get(link, path).headers["Content-Security-Policy"]
    assert get(link, "/", Host="localhost").status == 200
    assert get(link, "/", Host="rebound.example").status == 400
    assert get(link, "/static/../app.py").status == 404


def test_only_the_servers_own_pages_may_open_a_socket(link):
    for origin in (None, "null", "http://other.example", "http://127.0.0.1:1"):
        with pytest.raises(InvalidStatus, match="403"), open_socket(link, origin=origin):
            pass
    with pytest.raises(InvalidStatus, match="403"):
        connect(link.replace("http", "ws") + "static/icon.svg", proxy=None).close()


def test_all_that_the_pages_load_is_under_a_megabyte():
    assert sum(path.stat().st_size for path in STATIC.rglob("*") if path.is_file()) < 1_000_000


@pytest.mark.parametrize(("share", "host"), [(False, "127.0.0.1"), (True, "0.0.0.0")])
def test_only_sharing_listens_beyond_loopback_and_invites_by_qr_code(
    client, monkeypatch, share, host
):
    asked = []

    def listen_on_loopback(address, create=socket.create_server):
        asked.append(address[0])
        return create(("127.0.0.1", 0))

    monkeypatch.setattr(socket, "create_server", listen_on_loopback)
    monkeypatch.setattr(server, "network_addresses", lambda: ["192.168.0.7"])
    with serving(share=share) as link:
        ann = client(link)
        seat = ann.create(others=[None])
        invitation = ann.ask("invite")
        assert get(link, "/", Host="192.168.0.7").status == (200 if share else 400)
    assert asked == [host]
    shown = link.replace("127.0.0.1", "192.168.0.7") if share else link
    assert invitation["link"] == f"{shown}table/{seat['table']}"
    assert bool(invitation["qr_code"]) == share


def test_sharing_without_a_network_is_refused(monkeypatch):
    monkeypatch.setattr(server.ifaddr, "get_adapters", list)
    with pytest.raises(KasinoError, match="no local network"):
        server.Server(0, share=True)


def test_a_busy_port_is_a_clear_error():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        command = [*KASINO, "web", "--no-browser", "--port", str(busy.getsockname()[1])]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 1
    assert done.stderr.endswith("choose another with --port\n")


def test_other_commands_do_not_import_the_web_libraries():
    check = "import sys, kasino.cli; print({'starlette', 'uvicorn', 'segno'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", check], text=True) == "set()\n"


def test_limits_close_a_connection_with_the_reason(client):
    with serving(messages_per_second=0.01, message_burst=3, connections=2) as link:
        hasty, wordy = client(link), client(link)
        for _ in range(3):
            hasty.ask("waiting")
        wordy.ask("waiting")
        with pytest.raises(ConnectionClosed, match="limit of 2 connections"):
            client(link).receive()
        with pytest.raises(ConnectionClosed, match="too many messages"):
            hasty.ask("waiting")
        with pytest.raises(ConnectionClosed, match="message too big"):
            wordy.ask("describe", rules="k" * 20_000)


def test_random_messages_get_a_reply_and_change_no_game(link, caplog):
    # It is Ann's turn, and no text below is a legal move of hers.
    table = prepare(
        "byggkasino", players=("Ann", "Bo", "greedy"), table="10H 3C 5D 9S", hands=HANDS
    )
    before = table.path.read_bytes()
    with open_socket(link) as ann_socket, open_socket(link) as bo_socket:
        Client(bo_socket).sit(table, 1)
        ann = Client(ann_socket).sit(table)

        @settings(max_examples=600, derandomize=True, database=None, deadline=None)
        @given(messages(table, ann.state["stamp"]))
        def send(data):
            reply = ann.exchange(data)
            assert "result" in reply or reply["error"]
            if isinstance(data, str) and '"sit"' in data:
                ann.sit(table)  # Asking for another seat gives this one up.

        send()
    assert table.path.read_bytes() == before
    assert caplog.text == ""


def messages(table, stamp):
    """Well-formed requests with odd values, the same with one field damaged, and noise."""
    odd = st.sampled_from(["", "null", "[", "{A: 1}", "*a", "!!x y", "../x", "\0", "\ud800", "-1"])
    text = odd | st.text(max_size=30) | st.integers(0, 60).map(str)
    card = st.sampled_from(["KS", "8D", "10H", "3C", "5D", "QC"]) | text
    number = st.integers(-1, 4) | st.integers()
    anything = st.recursive(
        st.none() | st.booleans() | st.floats() | number | text,
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(text, inner, max_size=3),
        max_leaves=6,
    )
    keys = ["deal.table", "deck.remove", "values", "scoring.cards", "match.rounds", "plugins"]
    rules = {
        "rules": st.sampled_from(["kasino", "mulle"]) | text,
        "options": st.dictionaries(st.sampled_from(keys), text, max_size=2),
    }
    at_table = {"table": st.just(table.id) | text}
    on_turn = {"stamp": st.just(stamp)}
    fields = {
        "describe": rules,
        "create": rules | {"name": text, "others": st.lists(st.none() | text, max_size=3)},
        "join": at_table | {"name": text},
        "sit": at_table | {"token": text},
        "consider": on_turn
        | {
            "card": st.none() | card,
            "loose": st.lists(card),
            "piles": st.lists(number, max_size=1),
        },
        "play": on_turn | {"move": text | text.map("KS takes {}".format)},
        "hand_over": {"seat": number},
        "scores": {"round": number},
    } | dict.fromkeys(["hint", "undo"], on_turn)
    fields |= {kind: {} for kind in ["menu", "waiting", "explain", "invite", "download", "rematch"]}
    requests = st.one_of(
        st.fixed_dictionaries({"id": st.just(1), "type": st.just(kind), **each})
        for kind, each in fields.items()
    )
    noise = st.text() | st.binary()
    damaged = st.builds(_with_field, requests, st.integers(0, 5), anything)
    return st.one_of(requests.map(json.dumps), (damaged | anything).map(json.dumps), noise)


def _with_field(request, index, value):
    return request | {list(request)[index % len(request)]: value}
