"""Each option of the standard variant, and the regional rule sets that are made of them."""

import pytest
from engine.playing import moves_in, play, played, random_play, small_game
from games.rule_sets import bundled

import kasino


def house(changes):
    return kasino.load_rules("kasino", changes)


def finish(game):
    for _ in random_play(game):
        pass
    return game


def row(lines, label):
    return next((line.points for line in lines if line.label == label), None)


def count(rules, *sides, **tally):
    """Each side's points for these captured cards."""
    lines = rules.score(kasino.Tally([kasino.parse_cards(cards) for cards in sides], **tally))
    return tuple(sum(line.points[side] for line in lines) for side in range(len(sides)))


def shares(cards, spades):
    """The deck split so that the sides have these numbers of cards, and of spades among them."""
    black = (card for card in kasino.DECK if card.suit == "S")
    others = (card for card in kasino.DECK if card.suit != "S")
    return [
        [next(black if place < spade_count else others) for place in range(card_count)]
        for card_count, spade_count in zip(cards, spades, strict=True)
    ]


class TestCapturing:
    @pytest.mark.parametrize(
        ("duty", "trails"),
        [("hand", set()), ("card", {"3S trails"}), ("none", {"3S trails", "7C trails"})],
    )
    def test_the_duty(self, duty, trails):
        assert moves_in(house({"capture.duty": duty}), "7H", "7C 3S") == {"7C takes 7H", *trails}

    def test_a_duty_never_forbids_a_build(self):
        rules = house({"plugins": ["byggkasino"], "capture.duty": "hand"})
        assert moves_in(rules, "5H 3H", "3C 8S") >= {"3C builds 8 with 5H", "3C takes 3H"}

    def test_taking_all(self):
        moves = moves_in(house({"capture.take": "all"}), "8H 5C 3D 3H", "8S")
        assert moves == {"8S takes 8H 5C 3D", "8S takes 8H 5C 3H"}

    @pytest.mark.parametrize(("leftovers", "cards"), [("last_capturer", 4), ("nobody", 2)])
    def test_the_leftovers_are_no_sweep(self, leftovers, cards):
        game = small_game("KD 5H", "KS / 9C", changes={"capture.leftovers": leftovers})
        (result,) = play(game, "KS takes KD", "9C trails").results
        assert [len(cards) for cards in result.cards] == [cards, 0]
        assert row(result.lines, "Sweep") == (0, 0)

    def test_the_leftovers_go_to_nobody_if_nobody_captured(self):
        (result,) = play(small_game("AH 10D", "KS / 5C"), "KS trails", "5C trails").results
        assert (result.points, result.leftovers_to) == ((0, 0), None)


class TestValues:
    def test_the_played_card_picks_one_value_for_the_whole_capture(self):
        moves = moves_in(house({"values.K": {"hand": [3, 5]}}), "3H 5H", "KS")
        assert moves == {"KS takes 3H", "KS takes 5H"}

    def test_each_table_card_picks_its_own_value(self):
        assert "AS takes KD AH AD" in moves_in(bundled("swedish"), "AH AD KD", "AS")

    def test_a_card_goes_before_its_rank_and_a_rank_before_its_suit(self):
        rules = house({"values": {"KH": 20, "K": 21, "hearts": 22}})
        values = [rules.values[card].table for card in kasino.parse_cards("KH KS QH QS")]
        assert values == [(20,), (21,), (22,), (12,)]


class TestDeckAndDeal:
    def test_copies_and_removed_cards(self):
        rules = house({"deck": {"copies": 2, "remove": ["hearts", "K", "2S", "2C"]}})
        left = set(kasino.DECK) - kasino.cards_of("hearts", "K", "2S", "2C")
        assert len(left) == 34
        assert sorted(kasino.Game(rules).shuffles[0]) == sorted([*left] * 2)

    @pytest.mark.parametrize(
        ("players", "table", "sizes"), [(2, 2, [7, 5, 5, 5, 3]), (3, 4, [2, 5, 5, 4])]
    )
    def test_sizes_by_player_count_and_a_short_last_deal(self, players, table, sizes):
        three = {3: {"first_hand": 2, "table": 4}}
        rules = house({"deal": {"first_hand": 7, "hand": 5, "table": 2, "by_players": three}})
        game, deals = kasino.Game(rules, players, seed=1), {}
        assert len(game.position.table) == table
        for _ in random_play(game, rounds=1):
            deals.setdefault(game.position.stage.deal, game.view(0).hand_sizes)
        assert list(deals.values()) == [(size,) * players for size in sizes]

    def test_a_player_count_that_the_stock_does_not_divide_is_unavailable(self):
        assert house({"players.max": 8}).player_counts == (2, 3, 4, 6, 8)
        assert house({"deal.table": 7}).player_counts == (3,)

    @pytest.mark.parametrize(
        ("changes", "reason"),
        [
            ({"deal.table": 5}, "47 cards after the table's 5, which do not divide evenly"),
            ({"deal.hand": 25}, "the first deal needs 54 cards for 2 players; the deck has 52"),
            ({"players.min": 5}, r"players.min \(5\) is more than players.max \(4\)"),
        ],
    )
    def test_rules_that_nobody_can_play_are_refused(self, changes, reason):
        with pytest.raises(kasino.RulesError, match=reason):
            house(changes)


class TestPoints:
    def test_the_standard_count(self):
        rules = bundled("kasino")
        assert count(rules, "AH AD 3H 4H 5H", "2S 10D", "AS 3S") == (3, 3, 2)

    def test_every_figure_can_change(self):
        cards = {"A": 100, "2S": 1000, "10D": 0}
        rules = house({"scoring": {"most_cards": 3, "most_spades": 20, "cards": cards}})
        assert count(rules, "AH 3H 10D", "2S") == (103, 1020)

    def test_a_card_scores_by_the_most_exact_selector_alone(self):
        cards = {"spades": 10, "AS": 100}
        rules = house({"scoring": {"most_cards": 0, "most_spades": 0, "cards": cards}})
        assert count(rules, "AS", "AH", "3S", "2S") == (100, 1, 10, 1)

    def test_the_last_capture(self):
        game = small_game("KD 9H", "KS / 9C", changes={"scoring.last_capture": 3})
        (result,) = play(game, "KS takes KD", "9C takes 9H").results
        assert row(result.lines, "Last capture") == (0, 3)

    @pytest.mark.parametrize(
        ("name", "spades", "points"),
        [("swedish", 9, (2, 0)), ("finnish", 7, (2, 0)), ("overspader", 9, (3, 0)),
         ("overspader", 6, (0, 1))],
    )  # fmt: skip
    def test_spades_in_the_regions(self, name, spades, points):
        lines = bundled(name).score(kasino.Tally(shares([26, 26], [spades, 13 - spades])))
        assert (row(lines, "Most spades") or row(lines, "Spades")) == points

    @pytest.mark.parametrize(("name", "point"), [("swedish", 1), ("overspader", 1), ("finnish", 0)])
    def test_the_last_capture_in_the_regions(self, name, point):
        assert count(bundled(name), "KH", "KD", last_capturer=1) == (0, point)


class TestTiedMajorities:
    @pytest.mark.parametrize(("tie", "spades"), [("nobody", (0, 0, 0)), ("split", (1, 1, 0))])
    def test_points_are_split_only_if_they_divide_evenly(self, tie, spades):
        rules = house({"scoring": {"tied_majority": tie, "most_spades": 2}})
        lines = rules.score(kasino.Tally(shares([20, 20, 12], [5, 5, 3])))
        assert (row(lines, "Most cards"), row(lines, "Most spades")) == ((0, 0, 0), spades)

    @pytest.mark.parametrize(
        ("rounds", "points"),
        [([26, 30], [0, 2]), ([26, 26, 30], [0, 0, 3]), ([26, 30, 30], [0, 2, 1])],
    )
    def test_in_finnish_a_tie_carries_over_to_the_next_winner(self, rounds, points):
        earlier = []
        for number, cards in enumerate(rounds, 1):
            sides = shares([cards, 52 - cards], [7, 6])
            lines = bundled("finnish").score(kasino.Tally(sides, earlier=earlier))
            earlier.append(kasino.RoundResult(number, lines, (0, 0), (0, 0), sides))
        assert [row(result.lines, "Most cards") for result in earlier] == [(p, 0) for p in points]

    def test_a_match_carries_its_own_ties_over(self):
        results = played(
            house({"scoring.tied_majority": "carry_over", "match.rounds": 30}), 4
        ).results
        won = [sum(row(result.lines, "Most spades")) for result in results]
        assert 0 in won[:-1]
        for number, points in enumerate(won, 1):
            assert not points or sum(won[:number]) == number


class TestSweeps:
    @staticmethod
    def points(changes, rounds=1, base="kasino"):
        """Each round's points for sweeps, when every round has the same four.

        The leader sweeps twice in the first deal. The other player sweeps twice in the last, the
        second time with the round's last card.
        """
        changes = {"capture.duty": "none", "match.rounds": rounds, **changes}
        deals = ("KS 5H / 5C 3C", "4H 9H / 7C 9C")
        game = small_game("KD KH", *deals, changes=changes, base=base)
        for _ in range(rounds):
            play(game, "KS takes KD KH", "5C trails", "5H takes 5C", "3C trails")
            play(game, "4H trails", "7C takes 4H 3C", "9H trails", "9C takes 9H")
        totals = []
        for result in game.results:
            rows = [line.points for line in result.lines if "sweep" in line.label.lower()]
            totals.append(tuple(map(sum, zip(*rows, strict=True))))
        return totals

    @pytest.mark.parametrize(
        ("scoring", "points"),
        [
            ({}, (2, 2)),
            ({"sweep": 3}, (6, 6)),
            ({"sweeps": {"last_card": False}}, (2, 1)),
            ({"sweeps": {"last_deal": False}}, (2, 0)),
            ({"sweeps": {"cancel": True}}, (0, 0)),
            ({"sweep": 3, "sweeps": {"cancel": True, "last_card": False}}, (3, 0)),
            ({"sweep": -3, "sweeps": {"cancel": True, "last_card": False}}, (-3, 0)),
        ],
        ids=str,
    )
    def test_which_sweeps_score(self, scoring, points):
        assert self.points({"scoring": scoring} if scoring else {}) == [points]

    def test_the_last_card_is_known_whoever_leads(self):
        assert self.points({"scoring.sweeps.last_card": False}, rounds=2) == [(2, 1), (1, 2)]

    @pytest.mark.parametrize(("limit", "second_round"), [(3, (0, 0)), (4, (2, 2))])
    def test_none_in_a_round_that_starts_with_a_side_at_the_limit(self, limit, second_round):
        # The first round ends 3 to 2: two sweeps each, and the only spade.
        changes = {"scoring.sweeps.until_score": limit}
        assert self.points(changes, rounds=2) == [(2, 2), second_round]

    @pytest.mark.parametrize(("total", "second_round"), [(9, (0, 2)), (10, (0, 0))])
    def test_finnish_drops_the_last_deal_and_stops_at_ten(self, total, second_round):
        changes = {"scoring.most_spades": total - 2}
        assert self.points(changes, rounds=2, base="finnish") == [(2, 0), second_round]

    def test_in_finnish_sweeps_cancel(self):
        assert self.points({"scoring.sweeps.last_deal": True}, base="finnish") == [(0, 0)]


class TestMatch:
    @staticmethod
    def match(match, scoring=None):
        """Each round, both players get 1 point, and the leader takes the only spade."""
        scoring = {"sweep": 0, "most_spades": 0, "cards": {"KD": 1, "9H": 1}} | (scoring or {})
        changes = {"match": match, "scoring": scoring}
        return finish(small_game("KD 9H", "KS / 9C", changes=changes))

    @pytest.mark.parametrize(
        ("match", "rounds"),
        [
            ({"rounds": 4}, 4),
            ({"target": 10}, 10),
            ({"rounds": 4, "target": 3}, 3),
            ({"rounds": 2, "target": 3}, 2),
        ],
        ids=str,
    )
    def test_its_length_and_a_shared_win(self, match, rounds):
        game = self.match(match)
        assert (game.scores, game.winners) == ((rounds, rounds), (0, 1))

    @pytest.mark.parametrize(("rounds", "winner"), [(1, 0), (2, 1)])
    def test_a_tie_may_go_to_most_spades_in_the_last_round(self, rounds, winner):
        assert self.match({"rounds": rounds, "tie": "most_spades"}).winners == (winner,)

    def test_a_tie_in_spades_too_is_shared(self):
        changes = {"match": {"rounds": 1, "tie": "most_spades"}}
        game = small_game(
            "KD 9H 4D 3D", "KS / 9S", changes=changes | {"capture.leftovers": "nobody"}
        )
        assert play(game, "KS takes KD", "9S takes 9H").winners == (0, 1)

    def test_spades_break_only_a_tie(self):
        game = self.match({"rounds": 1, "tie": "most_spades"}, {"cards": {"9H": 1}})
        assert game.winners == (1,)

    def test_a_tie_may_be_played_on(self):
        game = self.match({"rounds": 2, "tie": "play_on"}, {"most_spades": 1})
        assert (len(game.results), game.winners) == (3, (0,))

    @pytest.mark.parametrize("match", [{"target": 1000}, {"target": 1, "tie": "play_on"}], ids=str)
    def test_a_match_that_cannot_be_won_stops_after_a_hundred_rounds(self, match):
        rules = house(
            {
                "deck.remove": ["spades", "hearts", "diamonds", *"A23456789"],
                "deal": {"hand": 1, "table": 2},
                "match": match,
            }
        )
        game = played(rules)
        assert (len(game.results), game.winners) == (100, (0, 1))


class TestTeams:
    def test_partners_sit_crosswise_and_pool_their_cards(self):
        game = small_game("KD 9H 7H 5H", "KS / 3C / 9S / 2C", changes={"teams": True})
        play(game, "KS takes KD", "3C trails", "9S takes 9H", "2C trails")
        assert [len(cards) for cards in game.results[0].cards] == [8, 0]

    @pytest.mark.parametrize(("players", "sides"), [(2, 2), (3, 3), (4, 2), (6, 6)])
    def test_only_four_players_make_pairs(self, players, sides):
        rules = house({"teams": True, "players.max": 6})
        assert len(kasino.Game(rules, players).scores) == sides
