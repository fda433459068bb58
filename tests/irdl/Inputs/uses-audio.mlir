// It can be loaded only after audio.mlir.
irdl.dialect @player {
  irdl.operation @play {
    %cd = irdl.is !audio.signal<i16, 44100>
    %clock = irdl.base "!audio.clock"
    irdl.operands(track: %cd, clock: %clock)
  }
}
