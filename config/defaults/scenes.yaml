# Where `eval sentences` puts a sentence: after some lines of a delve, or in a phase of the card game.
entrance: {game: delve, players: [Ann]}
passive: {game: delve, players: [Ann], lines: [go north]}
talking: {game: delve, players: [Ann], lines: [go north, "talk Good morning. Who are you?", rule chats]}
trap: {game: delve, players: [Ann], lines: [take 2]}
fight: {game: delve, players: [Ann], lines: [go east]}
party: {game: delve, players: [Ann, Bo]}
helping: {game: delve, players: [Ann, Bo], lines: [go east, use 4]}
plan: {game: cards, players: [Ann, Bo, Cy], phase: plan}
vote: {game: cards, players: [Ann, Bo, Cy], phase: vote}
revise: {game: cards, players: [Ann, Bo, Cy], phase: revise}
judge: {game: cards, players: [Ann, Bo, Cy], phase: judge}
