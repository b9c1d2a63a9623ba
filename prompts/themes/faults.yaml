# What a model is told for its second try, besides the faults that `pack check` names.
not_json: It was not one whole JSON object. Keep it short enough to finish.
missing: "`{{ name }}` is missing, or is not in the form that was asked for."
braces: A text has curly braces in it. Write plain sentences.
stray_mark: "[hero] and [item] belong only where a note asks for them."
too_long: A text is over {{ most }} characters.
too_many: A list has over {{ most }} entries, or is nested too deeply.
veiled: It mentions a topic that the table has asked never to hear of.
not_a_name: A name must be plain words that start with a letter, and at most {{ most }} characters.
name_taken: "The name '{{ name }}' is already in use."
too_few: >-
  Too few names could be used. Give {% for key, count in short.items() %}{{ count }} in `{{ key }}`{{ "." if loop.last else ", " }}{% endfor +%}
  {{ faults | unique | join(" ") }}
