import com.github.unidbg.linux.android.AndroidEmulatorBuilder;
import com.github.unidbg.linux.android.AndroidResolver;
import com.github.unidbg.pointer.UnidbgPointer;
import java.io.File;

/** Loads the probe, and with it the library beside it, and prints its answer.   Emulate 32|64 PROBE */
class Emulate {
    public static void main(String[] arguments) throws Exception {
        var builder = arguments[0].equals("64") ? AndroidEmulatorBuilder.for64Bit() : AndroidEmulatorBuilder.for32Bit();
        try (var emulator = builder.build()) {
            emulator.getMemory().setLibraryResolver(new AndroidResolver(23));
            var answer = emulator.loadLibrary(new File(arguments[1]), true).callFunction(emulator, "count");
            System.out.println(UnidbgPointer.pointer(emulator, answer).getString(0));
        }
    }
}
