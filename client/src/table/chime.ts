const NOTES_HZ = [784, 1175];

let audio: AudioContext | undefined;

// A browser lets a page make a sound only if its audio was started by a tap or a key.
for (const gesture of ["pointerup", "keydown"]) {
  window.addEventListener(gesture, () => {
    audio ??= new AudioContext();
    if (audio.state !== "running") void audio.resume();
  });
}

export function chime(): void {
  if (audio?.state !== "running") return;
  for (const [index, frequency] of NOTES_HZ.entries()) {
    const start = audio.currentTime + index * 0.11;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.5);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.5);
  }
}
