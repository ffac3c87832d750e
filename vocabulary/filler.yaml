# Words of a query that say nothing of what is wanted, so a card need not have them. Matched in any form.
filler: [
  а, без, бы, в, во, возле, вокруг, все, где, да, для, до, его, если, есть, же, за, и, из, или, к, как, какие, какой,
  когда, ко, который, кто, куда, ли, либо, меня, мне, мной, можно, мой, на, над, надо, напротив, не, нужен, нужно, о, об,
  около, от, по, под, после, при, про, с, сколько, со, там, у, через, что, чтобы, это, я,
  адрес, ближайший, близкий, близко, г, год, город, график, заказать, интернет-магазин, карта, каталог, контакты,
  купить, лучший, найти, недалеко, отзывы, официальный сайт, поблизости, популярный, посмотреть, прайс, рейтинг,
  режим работы, время работы, часы работы, номер телефона, район, рядом, сайт, самый, сделать, сейчас, список, стоимость,
  стоит, тут, здесь, неподалеку, ближе, открыт, работает, сегодня, топ, ул, улица, хороший, цена,
  a, an, and, any, are, around, at, by, can, do, does, for, from, how, i, in, is, me, my, of, on, or, some, that, the, to,
  what, where, which, who, with,
  best, buy, closest, find, get, good, near, nearby, nearest, now, official site, open, price, reviews, top, website,
  allow, area, close, has, have, here, options, place, right, spot, take, accept, today, tonight, us]
