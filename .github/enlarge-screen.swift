// Gives a Mac the smallest screen that holds a page of 1440 × 900, its frame, the menu bar and the Dock.
import CoreGraphics
import Foundation

func fail(_ message: String) -> Never {
  print(message)
  exit(1)
}

let display = CGMainDisplayID()
let modes = CGDisplayCopyAllDisplayModes(display, nil) as? [CGDisplayMode] ?? []
let roomy = modes.filter { $0.width >= 1600 && $0.height >= 1080 }
guard let mode = roomy.min(by: { $0.width * $0.height < $1.width * $1.height }) else {
  fail("No mode is large enough: \(modes.map { "\($0.width) x \($0.height)" })")
}

// A mode that is set outright lasts only as long as this program.
var change: CGDisplayConfigRef?
guard CGBeginDisplayConfiguration(&change) == .success,
  CGConfigureDisplayWithDisplayMode(change, display, mode, nil) == .success,
  CGCompleteDisplayConfiguration(change, .forSession) == .success
else {
  fail("The screen did not take \(mode.width) x \(mode.height).")
}
