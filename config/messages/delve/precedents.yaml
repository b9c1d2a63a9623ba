bonus: >-
  Precedent: for {{ contest.powers | map(attribute="name") | series or "bare hands" }} against {{ contest.threat }}, {{ gm }}
  {{ "granted " ~ contest.bonuses | series if contest.bonuses }}{{ " and " if contest.bonuses and refused }}{{ "refused " ~ refused | series if refused }}.
ruling: >-
  Precedent: to "{{ question.words | truncate(60) }}", {{ gm }} ruled `{{ ruling }}`.
