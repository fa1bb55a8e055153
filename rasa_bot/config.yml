recipe: default.v1
assistant_id: cube-tutor
language: en

pipeline:
  - name: rasa_bot.components.english.BlankEnglish
  - name: SpacyTokenizer
  - name: CountVectorsFeaturizer
    use_lemma: false
  - name: rasa_bot.components.spelling.SpellingFeaturizer
  - name: rasa_bot.components.meaning.MeaningFeaturizer
  - name: LogisticRegressionClassifier
    max_iter: 300
    ranking_length: 3
  - name: FallbackClassifier
    threshold: 0.25
    ambiguity_threshold: 0
  # Each of these may overrule what came before it, so safety has the last word.
  - name: rasa_bot.components.cube_language.CubeLanguage
  - name: rasa_bot.components.sentiment.SentimentAnalyzer
  - name: rasa_bot.components.screening.SafetyScreen

policies:
  - name: RulePolicy
    enable_fallback_prediction: false
