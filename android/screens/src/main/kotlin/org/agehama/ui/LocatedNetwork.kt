package org.agehama.ui

import org.agehama.shell.PackedFile
import org.agehama.shell.PackedNetwork

/** The name under which `bindings/network.sh` has the standard network packed. */
const val NETWORK_NAME = "standard.network"

/** The standard network as an asset or a file. The core reports whatever finding it throws. */
class LocatedNetwork(private val find: () -> PackedFile) : PackedNetwork {
    override fun locate() = find()
}
