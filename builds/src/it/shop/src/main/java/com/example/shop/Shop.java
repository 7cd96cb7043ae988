package com.example.shop;

import dev.dynaloom.Table;

@Table(
    name = "shop",
    entities = {Customer.class, Order.class, Coupon.class},
    edges = Friendship.class)
interface Shop {}
