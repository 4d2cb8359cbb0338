import Agehama
import AgehamaBoard

extension Diagram {
    static func empty(_ size: Int32, region: Region? = nil) -> Diagram {
        Diagram(Board(size: size, black: [], white: []), region: region, ghost: .black)
    }
}

func at(_ name: String) -> Vertex { try! parseVertex(text: name, size: 19) }
