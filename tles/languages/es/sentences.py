"""Spanish words that are no part of a date, but say whether and which date is meant."""

from tles.languages.spelling import forms

SENTENCE_WORDS = {
    # Neighbours that make or unmake a date
    "CUE": "vence, fecha, hacia, vencimiento",
    "PAUSES": "silencia, silencio",
    "SCORES": "ganó, perdió, ganamos, perdimos",
    "AGENDA": "tiempo, clima, pronóstico, agenda, citas, llueve, llover, lloverá, lluvia",
    "OWNER": "mi, mis, tu, tus, su, sus, " + forms("nuestr, vuestr", "o/a/os/as"),
    "TITLE": "hijo, hija, primo, prima, amigo, amiga, compañero, abuelo, sr, sra, señor, señora, "
    "don, doña, dr, dra, hola, tío, tía, santo, plácido, con, llama, a nombre de",
    "TOPIC": "ventas, factura, facturas, informe, presupuesto, resultados, cifras, nómina, "
    "gastos, pedidos, ingresos, datos, cuentas",
    "ID": "factura, pedido, habitación, sala, vuelo, billete, número, núm, versión, expediente, "
    "cuenta, código, modelo, autobús, línea, tren, puerta, extensión, página, artículo, capítulo, "
    "andén, lote, referencia, cliente, ticket, talla, teléfono, error, piso, calle, avenida, "
    "plaza, hospital, ley, terminal",
    "WORTH": "cuesta, cuestan, vale, nota, ganó, perdió, precio, importe, total",
    "MEASURE": "por ciento, puntos, dólares, pesos, céntimos, millones, personas, persona, "
    "adultos, niños, invitados, plazas, entradas, habitaciones, estrellas, unidades, piezas, "
    "metros, kilómetros, kilos, toneladas, litros, gramos, veces, palabras, empleados, clientes, "
    "habitantes, páginas, grados",
    "STOP": "cualquier día, totalmente, completamente, temporalmente, oficialmente, todavía, yo, "
    "él, ella, nosotros, usted, ellos, me, te, se, nos, le, les, lo, no, sí, pero, cuando, "
    "porque, con, sin, donde, es, son, hay, por favor, gracias, también, solo, mejor, entonces, "
    "inclusive, incluido, ambos, tengo, tenemos, vienes, está, están, estoy, tienes, puedes, "
    "estás, sales, llegas, quieres, más",
    "RESCHEDULED": forms("aplaz, cambi, traslad, retras, adelant, reprogram", "ar/a/ado/ada/ó")
    + ", mover, mueve, posponer, pospuso",
    "MOVED": "aplazado, aplazada, aplazar, pospuesto, pospuesta, posponer, mover",
    "RETURN": "vuelta, regreso, salida",
    "WAITS": "aplazado, aplazada, pospuesto, pospuesta, no",
    "ROAD": "calle, avenida, avda, av, plaza, paseo, colonia, estadio, hospital, colegio, parque",
    "FIRST_NAME": "domingo",
    "PLAYS": "pon, ponme, reproduce, canción, álbum, película, novela",
    "SCHEDULES": "programa, programar, agenda, agendar, fija, fijar",
    "BOOKING": "habitación, habitaciones, hotel, vuelo, mesa, reserva, cita",
    "PRICED": "volumen, termostato, temperatura, precio, cotiza",
    "RATIO": "escala, proporción, versículo, salmo, marcador",
    "EVENT": "reunión, cita, llamada, videollamada, clase, sesión, entrevista, recordatorio, "
    "alarma, taller, entrenamiento, conferencia, junta",
    "ALARM": "alarma, despertador, recordatorio, despiértame",
    "LEANS:am": "alarma, despertador, despiértame, levantarme, desayuno, desayunar, colegio, cole",
    "LEANS:noon": "almuerzo, almorzar, comer, comida",
    "LEANS:pm": "cena, cenar, cenamos, fiesta, concierto, cine, teatro, copas, merienda, noche",
    "POINTER": "es, será, empieza, comienza, reunión, cita",
    "VERSUS": "contra, frente a, frente al, comparado con, comparada con, comparados con, "
    "comparadas con, en comparación con, respecto a, respecto al, con respecto a, con respecto al",
    "NOT": "no, ni",
    "INSTEAD_OF": "en vez, en lugar",
    "INSTEAD": "en su lugar, mejor",
    "CORRECTION": "no,, no espera, perdón, perdona, digo, quiero decir, quise decir, "
    "quería decir, mejor dicho, o mejor, no mejor, en realidad, corrijo, uy, sino",
    "MAKE_IT": "mejor, que sea, cámbialo, cámbiala, ponlo, ponla, muévelo, muévela, pásalo, pásala",
    "WHAT_ABOUT": "qué tal, qué te parece, qué hay",
    # The headings of e-mails
    "POSTED_LABEL": "publicado",
    "SENT_LABEL": "fecha, enviado, enviado el",
    "SENDER_LABEL": "de",
    "WROTE": "escribió",
    # Phrases that only look like dates
    "WORD": "no nací ayer, turno de mañana, horario de mañana, turno de tarde, turno de noche, "
    "su agosto, el agosto, de pascuas a ramos, martes y trece, buenos días, buen día, "
    "buenas tardes, buenas noches, buen fin de semana, buen finde, feliz navidad, feliz año nuevo, "
    "feliz año, felices pascuas, hoy en día, hoy día, hoy por hoy, día a día, el otro día, "
    "algún día, menú del día, orden del día, de la noche a la mañana, santo domingo, "
    "isla de pascua, árbol de navidad, julio iglesias, julio césar, plaza de mayo, última vez, "
    "próxima vez, primera vez, segunda mano, el mar, del mar, al mar, de mar, este mar, "
    "hace falta, 24/7, 50/50, noticia de última hora, noticias de última hora, hora punta, "
    "horas extra, horas extras, a la vez, tal vez, todo el día, mesita de noche, tarde o temprano, "
    "llego tarde, llegar tarde, llegaré tarde, llegó tarde, llegué tarde, muy tarde, "
    "demasiado tarde, es tarde, llega tarde, llegas tarde, llegamos tarde, llegan tarde, "
    "salgo tarde, sale tarde, último minuto, mínimo histórico, máximo histórico",
    # Tense and intent
    "BE": "es, son, está, están, estoy, estamos, ser, estar, será, serán, estará, estarán, sea, "
    "queda",
    "HAS": "he, has, ha, hemos, han, había",
    "PAST_TENSE": "fue, fui, fuimos, fueron, era, eran, estuvo, estuve, estuvimos, estaba, tuvo, "
    "tuve, tuvimos, tenía, hubo, había, hizo, hice, hicimos, dijo, dije, dijeron, vino, vine, vi, "
    "vio, vimos, dio, puso, pudo, pude, produjo, hecho, visto, sido, he pasado, ha pasado, "
    "hemos pasado",
    "FUTURE_TENSE": "llegada, entrada, será, serán, estará, estarán, va a, voy a, vamos a, van a, "
    "vas a, voy, previsto, prevista, programado, programada, reserva, reservar, resérvame, "
    "programa, programar, agenda, agendar, recuérdame, aplazado, aplazada, pospuesto, pospuesta, "
    "vence, debe, deben, tiene que, tengo que, hay que, nos vemos, quedamos, salgo, empieza, "
    "comienza, disponible, a más tardar, quisiera, me gustaría, convocado, convocada, convocados, "
    "convocadas, debería, deberían, como muy tarde, como pronto, como muy pronto, llega, llegan, "
    "vuelve, vuelvo, tiene lugar, se celebra, entrega estimada, llegada estimada",
    "PRESENT_TENSE": "quiero, necesito, necesitamos, puedo, puede, puedes, podemos, podría, "
    "busco, muestra, muéstrame, dame, por favor",
}
