# What the model is told when it is asked to write a passage again.
length: It was too long or too short.
unfinished: It stopped in the middle of a sentence.
chatter: It held remarks, notes or markup. Give the story's sentences and nothing else.
echo: It repeated these instructions.
repeat: It repeated an earlier passage.
omitted: It left out something that must be named.
agency: It made a hero speak or decide something.
number: It gave an amount of damage that the facts do not.
hint: It suggested that an object is dangerous, safe, magical or valuable.
outcome: It did not make plain the result that the facts give.
added: It added loot, a creature, an exit or a deed that the facts do not give.
veiled: It touched a topic that the table has asked never to hear of.
unread: The read-back could not be understood, so the result may not have been plain.
misread: The model misread a passage whose result is known, so its read-back is not believed.
unchecked: The read-back did not come in time.
