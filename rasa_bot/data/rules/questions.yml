# Questions. None of these changes the cube.
version: "3.1"

rules:
  - rule: where is an edge
    steps: [intent: locate, action: action_locate]
  - rule: where does an edge go
    steps: [intent: ask_home, action: action_show_home]
  - rule: which edge, and why
    steps:
      - or: [intent: which_edge, intent: why_edge]
      - action: action_which_edge
  - rule: why this turn
    steps: [intent: ask_why, action: action_why]
  - rule: what if
    steps: [intent: what_if, action: action_what_if]
  - rule: the shortest way
    steps: [intent: shortest, action: action_review]
  - rule: how to hold it
    steps: [intent: ask_grip, action: action_remind_grip]
  - rule: which face is which
    steps: [intent: ask_face, action: action_point_at_face]
  - rule: which way is clockwise
    steps: [intent: ask_direction, action: action_show_direction]
  - rule: what the letters mean
    steps: [intent: ask_notation, action: action_explain_notation]
  - rule: what a word means
    steps: [intent: define, action: action_define]
  - rule: the patterns
    steps: [intent: ask_patterns, action: action_list_patterns]
  - rule: is a claim true
    steps: [intent: check_claim, action: action_check_claim]
  - rule: how the tutor works
    steps: [intent: ask_tutor, action: action_answer_question]
  - rule: their own record
    steps: [intent: own_progress, action: action_summary]
  - rule: their own time
    steps: [intent: ask_time, action: action_tell_time]
  - rule: beginners' questions
    steps:
      - or:
          - intent: planning
          - intent: speed
          - intent: good_time
          - intent: cross_on_bottom
          - intent: other_colours
          - intent: half_turns
          - intent: unsolvable
          - intent: advanced
          - intent: learn_more
          - intent: why_learn
          - intent: why_cross
          - intent: method_steps
          - intent: memorise
          - intent: daisy_or_direct
          - intent: daisy_sides
          - intent: after_daisy
          - intent: sides_mismatch
          - intent: flipped_edge
          - intent: keep_placed
          - intent: other_pieces
          - intent: edge_order
          - intent: how_many_crosses
          - intent: most_moves
          - intent: cube_history
          - intent: world_record
          - intent: hardware
          - intent: peel_stickers
          - intent: other_puzzles
          - intent: colour_scheme
          - intent: no_real_cube
          - intent: controls
          - intent: see_hidden
          - intent: screen_marks
          - intent: photo
          - intent: colour_blind
          - intent: voice
          - intent: how_hard
          - intent: saving
          - intent: course_outline
          - intent: why_centres
          - intent: three_turns
          - intent: two_at_once
          - intent: own_scramble
          - intent: finger_tricks
          - intent: other_ways
          - intent: may_i_leave
          - intent: why_guess
          - intent: letters_or_colours
          - intent: from_behind
          - intent: keep_holding
          - intent: why_named
          - intent: inspection
          - intent: blind_cross
          - intent: other_grip_same
          - intent: why_hardest
          - intent: doing_my_own
          - intent: change_display
          - intent: mistakes_count
          - intent: how_to_mix
          - intent: count_pieces
          - intent: help_is_free
          - intent: lose_progress
          - intent: which_lesson
          - intent: how_to_paint
          - intent: find_cards
      - action: action_answer_beginner
  - rule: list the turns that are left
    steps: [intent: list_moves, action: action_list_moves]
  - rule: how many turns, with no spoiler
    steps: [intent: how_many_moves, action: action_count_moves]
  - rule: why a finished edge moved
    steps: [intent: edges_moved, action: action_why_edges_moved]
  - rule: why the cube is held this way
    steps: [intent: why_grip, action: action_explain_grip]
  - rule: how to make the turn
    steps: [intent: how_to_turn, action: action_how_to_turn]
  - rule: once or twice
    steps: [intent: how_many_times, action: action_how_many_times]
  - rule: where all the edges are
    steps: [intent: all_edges, action: action_list_edges]
