"""Whisper, primed with the words of a cube lesson."""

import os
from pathlib import Path

os.environ["USE_TF"] = "0"  # transformers would otherwise load Rasa's TensorFlow beside torch

import numpy as np
import torch
from tokenizers import Tokenizer
from transformers import WhisperFeatureExtractor, WhisperForConditionalGeneration

from perception.audio import RATE, has_speech

PRIMER = (
    " A Rubik's cube lesson on the white cross. Give me a hint. Undo. Scramble."
    " Turn the front face clockwise. Turn the right side anticlockwise. I did R, then U."
    " The moves are U, D, L, R, F, B, U prime, D prime, L prime, R prime, F prime, B prime,"
    " U2, D2, L2, R2, F2, B2."
)
OPENING = ("<|startoftranscript|>", "<|en|>", "<|transcribe|>", "<|notimestamps|>")
WINDOW = 30 * RATE
TOKENS_A_SECOND = 7  # faster than anyone speaks, so it only ends a loop
NOT_SPEECH, UNSURE = 0.6, -1.0  # the thresholds that Whisper's authors use
_MOST_DOUBT = 0.2  # generated speech mostly scores under 0.1, and other sounds over 0.3


class Whisper:
    def __init__(self, folder: Path) -> None:
        self._model = WhisperForConditionalGeneration.from_pretrained(folder).eval()
        self._features = WhisperFeatureExtractor.from_pretrained(folder)
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        token = self._tokenizer.token_to_id
        primer = self._tokenizer.encode(PRIMER, add_special_tokens=False).ids
        self._opening = [*map(token, OPENING)]
        self._prompt = [token("<|startofprev|>"), *primer, *self._opening]
        self._end = token("<|endoftext|>")
        self._no_speech = token("<|nospeech|>") or token("<|nocaptions|>")
        self._symbols = [t for t in self._model.generation_config.suppress_tokens if t < self._end]

    def words_in(self, sound: np.ndarray) -> str:
        windows = np.array_split(sound, -(-len(sound) // WINDOW))
        return " ".join(self._words_in_window(window) for window in windows if has_speech(window)).strip()

    @torch.inference_mode()
    def _words_in_window(self, sound: np.ndarray) -> str:
        """Greedy decoding by hand, since `generate` does not say how likely it is that nobody spoke."""
        levelled = sound * (0.8 / np.abs(sound).max())
        features = self._features(levelled, sampling_rate=RATE, return_tensors="pt").input_features
        heard = self._model.get_encoder()(features)
        if self._doubt_of_speech(heard) > _MOST_DOUBT:
            return ""
        step = self._model(encoder_outputs=heard, decoder_input_ids=torch.tensor([self._prompt]))
        no_speech = step.logits[0, -len(OPENING)].softmax(-1)[self._no_speech]
        tokens: list[int] = []
        sureness = []
        for _ in range(8 + TOKENS_A_SECOND * len(sound) // RATE):
            logits = step.logits[0, -1, : self._end + 1]
            logits[self._symbols] = -torch.inf
            likelihood, token = logits.log_softmax(-1).max(-1)
            sureness.append(float(likelihood))
            if token == self._end:
                break
            tokens.append(int(token))
            step = self._model(
                encoder_outputs=heard,
                decoder_input_ids=token.view(1, 1),
                past_key_values=step.past_key_values,
            )
        if no_speech > NOT_SPEECH and np.mean(sureness) < UNSURE:
            return ""
        return self._tokenizer.decode(tokens).strip()

    def _doubt_of_speech(self, heard: object) -> float:
        """Whisper's odds that nobody spoke, times its odds of opening a caption such as "[BEEP]" or "♪".

        It is asked without the primer, which makes it hear moves in any sound.
        """
        logits = self._model(encoder_outputs=heard, decoder_input_ids=torch.tensor([self._opening])).logits[0]
        no_speech = logits[0].softmax(-1)[self._no_speech]
        caption = logits[-1, : self._end + 1].softmax(-1)[self._symbols].sum()
        return float(no_speech * caption)
