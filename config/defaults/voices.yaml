# The voices that an episode's speakers are given, by their pronouns, the best first.
voices:  # Kokoro's, in the order of its makers' grades
  narrator: [af_heart]
  she: [bf_emma, af_bella, af_sarah, af_aoede, af_kore, bf_isabella, af_nova, af_alloy, af_nicole, af_sky, bf_alice, bf_lily, af_jessica, af_river]
  he: [bm_george, am_michael, am_fenrir, am_puck, bm_fable, bm_lewis, bm_daniel, am_echo, am_eric, am_liam, am_onyx, am_santa, am_adam]
  they: [am_puck, af_kore, bm_fable, af_aoede, am_michael, af_sarah, am_fenrir, bf_isabella, af_alloy, bm_george, af_nova, bm_lewis]
server_voices:  # those that every speech model of OpenAI's has, and that other servers accept as aliases
  narrator: [fable]
  she: [nova, shimmer, coral, sage]
  he: [onyx, echo, ash]
  they: [alloy, sage, ash]
