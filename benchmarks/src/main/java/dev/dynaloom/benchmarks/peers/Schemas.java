package dev.dynaloom.benchmarks.peers;

import dev.dynaloom.benchmarks.model.Line;
import dev.dynaloom.benchmarks.model.Order;
import dev.dynaloom.benchmarks.model.Status;
import java.math.BigDecimal;
import java.time.Instant;
import software.amazon.awssdk.enhanced.dynamodb.EnhancedType;
import software.amazon.awssdk.enhanced.dynamodb.TableSchema;
import software.amazon.awssdk.enhanced.dynamodb.mapper.StaticAttributeTags;

/** The Enhanced Client's two schemas for an order. */
public final class Schemas {
  private Schemas() {}

  public static TableSchema<OrderBean> bean() {
    return TableSchema.fromBean(OrderBean.class);
  }

  public static TableSchema<OrderBean> statically() {
    return TableSchema.builder(OrderBean.class)
        .newItemSupplier(OrderBean::new)
        .addAttribute(
            String.class,
            a -> a.name("orderId").getter(OrderBean::getOrderId).setter(OrderBean::setOrderId))
        .addAttribute(
            long.class,
            a ->
                a.name("customerId")
                    .getter(OrderBean::getCustomerId)
                    .setter(OrderBean::setCustomerId))
        .addAttribute(
            Status.class,
            a -> a.name("status").getter(OrderBean::getStatus).setter(OrderBean::setStatus))
        .addAttribute(
            Instant.class,
            a -> a.name("placedAt").getter(OrderBean::getPlacedAt).setter(OrderBean::setPlacedAt))
        .addAttribute(
            Instant.class,
            a ->
                a.name("updatedAt").getter(OrderBean::getUpdatedAt).setter(OrderBean::setUpdatedAt))
        .addAttribute(
            BigDecimal.class,
            a -> a.name("total").getter(OrderBean::getTotal).setter(OrderBean::setTotal))
        .addAttribute(
            boolean.class, a -> a.name("gift").getter(OrderBean::isGift).setter(OrderBean::setGift))
        .addAttribute(
            String.class,
            a -> a.name("shipTo").getter(OrderBean::getShipTo).setter(OrderBean::setShipTo))
        .addAttribute(
            String.class, a -> a.name("note").getter(OrderBean::getNote).setter(OrderBean::setNote))
        .addAttribute(
            EnhancedType.listOf(EnhancedType.documentOf(LineBean.class, line())),
            a -> a.name("lines").getter(OrderBean::getLines).setter(OrderBean::setLines))
        .addAttribute(
            String.class,
            a ->
                a.name("PK")
                    .getter(OrderBean::getPk)
                    .setter(OrderBean::setPk)
                    .tags(StaticAttributeTags.primaryPartitionKey()))
        .addAttribute(
            String.class,
            a ->
                a.name("SK")
                    .getter(OrderBean::getSk)
                    .setter(OrderBean::setSk)
                    .tags(StaticAttributeTags.primarySortKey()))
        .addAttribute(
            String.class,
            a ->
                a.name("GSI1PK")
                    .getter(OrderBean::getGsi1pk)
                    .setter(OrderBean::setGsi1pk)
                    .tags(StaticAttributeTags.secondaryPartitionKey("GSI1")))
        .addAttribute(
            String.class,
            a ->
                a.name("GSI1SK")
                    .getter(OrderBean::getGsi1sk)
                    .setter(OrderBean::setGsi1sk)
                    .tags(StaticAttributeTags.secondarySortKey("GSI1")))
        .addAttribute(
            String.class,
            a -> a.name("_type").getter(OrderBean::getType).setter(OrderBean::setType))
        .addAttribute(
            String.class,
            a -> a.name("_layout").getter(OrderBean::getLayout).setter(OrderBean::setLayout))
        .addAttribute(
            String.class, a -> a.name("_rev").getter(OrderBean::getRev).setter(OrderBean::setRev))
        .build();
  }

  public static OrderBean beanOf(Order order) {
    OrderBean bean = new OrderBean();
    bean.setOrderId(order.orderId());
    bean.setCustomerId(order.customerId());
    bean.setStatus(order.status());
    bean.setPlacedAt(order.placedAt());
    bean.setUpdatedAt(order.updatedAt());
    bean.setTotal(order.total());
    bean.setGift(order.gift());
    bean.setShipTo(order.shipTo());
    bean.setNote(order.note());
    bean.setLines(order.lines().stream().map(Schemas::beanOf).toList());
    return bean;
  }

  private static LineBean beanOf(Line line) {
    LineBean bean = new LineBean();
    bean.setSku(line.sku());
    bean.setQuantity(line.quantity());
    bean.setPrice(line.price());
    return bean;
  }

  private static TableSchema<LineBean> line() {
    return TableSchema.builder(LineBean.class)
        .newItemSupplier(LineBean::new)
        .addAttribute(
            String.class, a -> a.name("sku").getter(LineBean::getSku).setter(LineBean::setSku))
        .addAttribute(
            int.class,
            a -> a.name("quantity").getter(LineBean::getQuantity).setter(LineBean::setQuantity))
        .addAttribute(
            BigDecimal.class,
            a -> a.name("price").getter(LineBean::getPrice).setter(LineBean::setPrice))
        .build();
  }
}
