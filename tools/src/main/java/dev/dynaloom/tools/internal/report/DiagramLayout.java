package dev.dynaloom.tools.internal.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.eclipse.elk.alg.layered.LayeredLayoutProvider;
import org.eclipse.elk.alg.layered.options.LayeredMetaDataProvider;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.alg.layered.options.NodePlacementStrategy;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.EdgeRouting;
import org.eclipse.elk.core.util.NullElkProgressMonitor;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkEdgeSection;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.util.ElkGraphUtil;

/** Places the boxes and routes the lines, with ELK's layered algorithm. */
final class DiagramLayout {
  private static final int PAGE_WIDTH = 1200;

  static {
    // ELK finds its options through a service loader, which may not see into a plugin's class path.
    LayoutMetaDataService.getInstance(DiagramLayout.class.getClassLoader())
        .registerLayoutMetaDataProviders(new LayeredMetaDataProvider());
  }

  private DiagramLayout() {}

  /** Runs from left to right, unless top to bottom fits the page better. */
  static Drawing arrange(List<Box> boxes, List<Diagram.Link> links) {
    Drawing across = arrange(boxes, links, Direction.RIGHT);
    if (across.width() <= PAGE_WIDTH) {
      return across;
    }
    Drawing down = arrange(boxes, links, Direction.DOWN);
    return down.width() < across.width() ? down : across;
  }

  private static Drawing arrange(List<Box> boxes, List<Diagram.Link> links, Direction flow) {
    ElkNode graph = ElkGraphUtil.createGraph();
    graph.setProperty(LayeredOptions.DIRECTION, flow);
    graph.setProperty(LayeredOptions.EDGE_ROUTING, EdgeRouting.ORTHOGONAL);
    graph.setProperty(
        LayeredOptions.NODE_PLACEMENT_STRATEGY, NodePlacementStrategy.NETWORK_SIMPLEX);
    graph.setProperty(LayeredOptions.ASPECT_RATIO, boxes.size() < 20 ? 3.0 : 1.4);
    graph.setProperty(LayeredOptions.SPACING_NODE_NODE, 18.0);
    graph.setProperty(LayeredOptions.SPACING_COMPONENT_COMPONENT, 32.0);
    graph.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, 44.0);
    graph.setProperty(LayeredOptions.SPACING_EDGE_NODE_BETWEEN_LAYERS, 18.0);
    Map<Box, ElkNode> nodes = new LinkedHashMap<>();
    for (Box box : boxes) {
      ElkNode node = ElkGraphUtil.createNode(graph);
      node.setDimensions(box.width(), box.height());
      nodes.put(box, node);
    }
    List<ElkEdge> edges =
        links.stream()
            .map(l -> ElkGraphUtil.createSimpleEdge(nodes.get(l.source()), nodes.get(l.target())))
            .toList();
    new LayeredLayoutProvider().layout(graph, new NullElkProgressMonitor());
    List<Drawing.Placed> placed = new ArrayList<>();
    nodes.forEach(
        (box, node) ->
            placed.add(new Drawing.Placed(box, (int) node.getX(), (int) node.getY(), box.width())));
    List<Drawing.Line> lines =
        IntStream.range(0, links.size())
            .mapToObj(i -> new Drawing.Line(links.get(i).shape(), points(edges.get(i))))
            .toList();
    return new Drawing((int) graph.getWidth(), (int) graph.getHeight(), placed, lines);
  }

  private static String points(ElkEdge edge) {
    ElkEdgeSection section = edge.getSections().get(0);
    StringJoiner points = new StringJoiner(" ");
    points.add((int) section.getStartX() + "," + (int) section.getStartY());
    section
        .getBendPoints()
        .forEach(bend -> points.add((int) bend.getX() + "," + (int) bend.getY()));
    return points.add((int) section.getEndX() + "," + (int) section.getEndY()).toString();
  }
}
