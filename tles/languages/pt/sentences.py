"""Portuguese words that are no part of a date, but say whether and which date is meant."""

from tles.languages.spelling import forms

SENTENCE_WORDS = {
    # Neighbours that make or unmake a date
    "CUE": "vence, vencimento, data, dia, prazo, muda para, muda pra, mude para, passa para, "
    "passa pra, passe para, troca para, troca pra, remarca para, remarca pra, remarque para, "
    "por volta de",
    "PAUSES": "silencie, silenciar",
    "SCORES": "ganhou, perdeu, venceu",
    "AGENDA": "tempo, previsão, agenda, compromissos, chove, chover, chuva",
    "OWNER": "meu, minha, meus, minhas, seu, sua, seus, suas, " + forms("noss", "o/a/os/as"),
    "TITLE": "filho, amigo, colega, sr, sra, senhor, senhora, dona, dr, dra, oi, olá, tio, tia, "
    "com, seu",
    "TOPIC": "vendas, fatura, faturas, faturamento, relatório, orçamento, resultados, folha, "
    "despesas, pedidos, receita, dados, contas",
    "ID": "fatura, nota, nf, pedido, sala, voo, bilhete, número, versão, processo, protocolo, "
    "conta, código, modelo, ônibus, linha, portão, ramal, página, artigo, capítulo, lote, "
    "cliente, chamado, tamanho, telefone, erro, apartamento, apto, rua, avenida, av, praça, cep, "
    "cpf, cnpj, lei, quarto",
    "WORTH": "custa, custam, vale, nota, ganhou, perdeu, preço, valor, total, r$",
    "MEASURE": "por cento, pontos, dólares, reais, centavos, milhões, bilhões, pessoas, pessoa, "
    "adultos, crianças, convidados, lugares, ingressos, quartos, estrelas, unidades, peças, "
    "itens, metros, quilômetros, quilos, toneladas, litros, gramas, vezes, parcelas, "
    "funcionários, clientes, habitantes, páginas, graus, xícara, colher",
    "STOP": "médio, média, qualquer dia, estamos, eu, você, vc, ele, ela, nós, eles, a gente, me, "
    "te, se, lhe, não, sim, mas, quando, porque, com, sem, onde, tem, tenho, temos, por favor, "
    "obrigado, obrigada, também, só, então, inclusive, está, estou, aqui, lá, ok, né, mesmo, mais",
    "RESCHEDULED": forms("adi, remarc, reagend, mud, antecip", "ar/ado/ada/ou")
    + ", transferido, transferida",
    "MOVED": forms("adi, remarc, reagend", "ar/ado/ada"),
    "RETURN": "volta, retorno, saída",
    "WAITS": "preciso, precisa, precisamos, entregar, entregue, entrega, entrego, enviar, envie, "
    "envia, envio, mandar, manda, mande, mando, pagar, pague, pago, responder, responda, "
    "confirmar, confirme, terminar, concluir, pronto, pronta, adiado, adiada",
    "ROAD": "rua, avenida, av, praça, travessa, alameda, estádio, ponte",
    "FIRST_NAME": "domingos",
    "PLAYS": "toca, toque, tocar, música, álbum, filme, novela",
    "SCHEDULES": "agende, agendar, marque, marcar, programe, programar",
    "BOOKING": "quartos, hotel, pousada, voo, mesa, reserva, passagem",
    "PRICED": "volume, termostato, temperatura, preço, cotado",
    "RATIO": "escala, proporção, versículo, salmo, placar",
    "EVENT": "reunião, consulta, chamada, call, ligação, aula, sessão, entrevista, lembrete, "
    "alarme, treino, encontro, conferência, compromisso",
    "ALARM": "alarme, despertador, lembrete, acorda, acorde",
    "LEANS:am": "alarme, despertador, acorda, acorde, acordar, café da manhã, pequeno-almoço, "
    "escola",
    "LEANS:noon": "almoço, almoçar",
    "LEANS:pm": "jantar, janta, festa, show, cinema, teatro, noite, happy hour, lanche",
    "POINTER": "será, começa, inicia, reunião, consulta",
    "THE_ONE:1": "na seguinte, no seguinte",
    "THE_ONE:-1": "na anterior, no anterior",
    "VERSUS": "contra, comparado com, comparado a, comparado ao, comparada com, comparados com, "
    "comparados aos, em comparação com, em relação a, em relação ao, em relação aos, frente ao",
    "NOT": "não, nem",
    "INSTEAD_OF": "em vez, ao invés, no lugar",
    "CORRECTION": "não,, não pera, não espera, aliás, desculpa, desculpe, digo, quer dizer, "
    "quis dizer, ou melhor, na verdade, corrigindo, ops, e sim, mas sim",
    "MAKE_IT": "melhor, muda para, muda pra, mude para, passa para, passa pra, passe para, "
    "troca para, troca pra, remarca para, remarca pra, remarque para",
    "WHAT_ABOUT": "que tal",
    # The headings of e-mails
    "POSTED_LABEL": "publicado",
    "SENT_LABEL": "data, enviado, enviada em, enviado em, enviada",
    "SENDER_LABEL": "de",
    "WROTE": "escreveu",
    # Phrases that only look like dates
    "WORD": "um maiô, o maiô, não nasci ontem, em natal, para natal, pra natal, primeiro set, "
    "segundo set, terceiro set, último set, carne de segunda, bom dia, boa tarde, boa noite, "
    "bom fim de semana, bom final de semana, boa semana, bom domingo, feliz natal, feliz páscoa, "
    "feliz ano novo, hoje em dia, dia a dia, outro dia, algum dia, prato do dia, ordem do dia, "
    "da noite para o dia, rio de janeiro, cidade natal, terra natal, árvore de natal, "
    "ilha de páscoa, ovo de páscoa, segunda via, segunda mão, segunda vez, terça parte, sexta vez, "
    "sexta edição, sexta série, sexta posição, última hora, última vez, próxima vez, primeira vez, "
    "o mar, do mar, no mar, ao mar, de ter, a ter, para ter, vai ter, vou ter, que ter, "
    "rua 25 de março, 24/7, 50/50, o dia todo, dia inteiro, hora extra, horas extras, às vezes, "
    "cedo ou tarde, muito tarde, tarde demais, muito cedo, cheguei tarde, chegar tarde, "
    "chego tarde, quartas de final, segundas intenções, último minuto, dom pedro, dom joão, "
    "dom manuel, dom afonso",
    # Tense and intent
    "BE": "é, são, está, estão, estou, ser, estar, será, serão, estará, seja, fica, ficará",
    "PAST_TENSE": "tirei, parei, esperei, preparei, virei, retirei, foi, fui, fomos, foram, era, "
    "eram, estava, estive, esteve, teve, tive, tivemos, tinha, houve, fez, fiz, fizemos, disse, "
    "veio, vim, vi, viu, vimos, deu, recebi, vendi, perdi, escrevi, pedi",
    "FUTURE_TENSE": "ficará, chegada, entrada, será, serão, estará, vai, vou, vamos, vão, irá, "
    "irei, previsto, prevista, marcado, marcada, agendado, agendada, programado, programada, "
    "reserve, reservar, agende, agendar, marque, marcar, marca, remarcar, lembre, me lembra, "
    "adiado, adiada, remarcado, remarcada, vence, deve, devem, tem que, tenho que, nos vemos, "
    "te vejo, viajo, começa, chega, chego, volto, disponível, gostaria, queria, saem, sai, "
    "o mais tardar, no mais tardar",
    "PRESENT_TENSE": "pode, quero, preciso, precisamos, posso, podemos, mostre, mostra, por favor",
}
