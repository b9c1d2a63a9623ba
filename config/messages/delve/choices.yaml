# Each legal command as a line that a player could type.
go: go {{ direction }}
descend: go down
take: take {{ number }}
attack: '{{ "trick" if trick else "attack" }}'
talk: talk Good day to you.
trade: trade {{ item }}
try: try whistling a tune
rest: rest
study: study
eat: eat
use_room: '{{ {"spring": "drink", "shrine": "pray", "armoury": "rummage"}[feature] }}'
recharge: recharge {{ gear }} with {{ spell }}
give: give {{ item }} to {{ to }}
wait: wait
retire: retire
drop: drop {{ item }}
leave: leave
use: use {{ power or "bare hands" }}
help: help {{ hero }} with {{ power }}
close_help: no help
grant: grant {{ bonus }}
roll: roll {{ die or "" }}
rule: rule {{ ruling }} {{ item or "" }}
