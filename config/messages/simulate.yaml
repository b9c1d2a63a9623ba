playing: Playing
heading: "{{ games }} {{ 'delves of ' ~ rooms ~ ' rooms' if game == 'delve' else 'card games' }} for each size of table, by stand-ins, under the {{ rules }} rules."
seats: "{{ seats }} seat{{ 's' if seats > 1 }}{{ ', ' ~ player if player }}"
no_player: '{{ "there is no " ~ name ~ " player: try " ~ known | series("or") if known else "only stand-ins play this game" }}.'
# Each figure's row, and how it is written.
figures:
  seats: [Seats, "{}"]
  player: [Player, "{}"]
  sagas_won: [Sagas won, "{:.0%}"]
  quests_won: [Quests done, "{:.0%}"]
  games_with_a_knock_out: [Games with a knock-out, "{:.0%}"]
  knock_outs: [Knock-outs a game, "{:.2f}"]
  damage: [Damage a game, "{:.1f}"]
  boss_beaten: [Boss beaten, "{:.0%}"]
  turns: [Turns a game, "{:.0f}"]
  turns_into_known_rooms: [Turns into known rooms, "{:.0%}"]
  contests: [Contests a game, "{:.1f}"]
  contests_with_no_risk: [Contests with no risk, "{:.0%}"]
  contests_with_a_bonus: [Contests with a bonus, "{:.0%}"]
  highest_ep_is_best: [Contests where the highest EP is best, "{:.0%}"]
  success_rate: [Plans that work, "{:.0%}"]
  plans: [Plans a game, "{:.1f}"]
  deaths: [Deaths a game, "{:.1f}"]
  challenges_cleared: [Challenges cleared, "{:.0%}"]
  stuck: [Games that got stuck, "{}"]
charts:
  last_level: The level on which a saga ends
  lead_power: The power that leads a contest
  knock_outs_in_a_game: Knock-outs in a game (5 is 5 or more)
  turns_in_a_game: Turns in a game, by twenties
  deaths_in_a_game: Deaths in a game (12 is 12 or more)
  strength: A plan's strength at the draw
