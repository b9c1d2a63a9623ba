# What was wrong with a passage. The model is told this when it is asked to write it again.
length: It was too long or too short.
unfinished: It stopped in the middle of a sentence.
chatter: It held remarks, notes or markup. Give the story's sentences and nothing else.
language: It was not in English.
echo: It repeated these instructions.
repeat: It repeated an earlier passage.
omitted: It left out {{ quote | quoted }}.
agency: It made a hero speak.
number: It gave an amount of damage that the facts do not.
outcome: It did not make plain the result that the facts give.
veiled: It touched a topic that the table has asked never to hear of.
unread: The read-back could not be understood.
unchecked: The read-back did not come in time.

hint: 'It suggested that an object is dangerous, safe, magical or valuable{{ ": " ~ quote | quoted if quote }}.'
thing: "It added an object: {{ quote | quoted }}."
loot: "It added loot: {{ quote | quoted }}."
creature: "It added a creature: {{ quote | quoted }}."
exit: "It added a way out: {{ quote | quoted }}."
promise: "It had a creature promise or reveal what the facts do not: {{ quote | quoted }}."
hero: "It had a hero say or do what the player did not: {{ quote | quoted }}."
mouth: "It gave the player's words to another speaker: {{ quote | quoted }}."
untrue: "It contradicted the facts: {{ quote | quoted }}."
