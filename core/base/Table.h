#pragma once

#include <array>
#include <cassert>
#include <memory>
#include <vector>

namespace espalier {

/// Rows by id. Copies share the chunks that neither has changed, which makes undo steps and workers'
/// snapshots cheap. A row has a member `id`; ids are not given out twice.
template <class Row>
class Table {
public:
    using Key = decltype(Row::id);

    class Iterator {
    public:
        using value_type = Row;
        using difference_type = std::ptrdiff_t;
        Iterator() = default;

        Iterator(const Table* table, int at) : m_table(table), m_at(at - 1) { ++*this; }

        const Row& operator*() const { return *m_row; }

        const Row* operator->() const { return m_row; }

        Iterator& operator++() {
            do {
                m_row = m_table->find(Key(++m_at));
            } while (m_row == nullptr && m_at < m_table->m_idLimit);
            return *this;
        }

        Iterator operator++(int) {
            const Iterator before = *this;
            ++*this;
            return before;
        }

        bool operator==(const Iterator& other) const { return m_row == other.m_row; }

    private:
        const Table* m_table = nullptr;
        const Row* m_row = nullptr;
        int m_at = 0;
    };

    [[nodiscard]] Iterator begin() const { return {this, 0}; }

    [[nodiscard]] Iterator end() const { return {}; }

    [[nodiscard]] int size() const { return m_size; }

    [[nodiscard]] bool empty() const { return m_size == 0; }

    /// One more than the highest id: the size of an array indexed by id.
    [[nodiscard]] int idLimit() const { return m_idLimit; }

    [[nodiscard]] const Row* find(Key id) const {
        if (!id.valid() || id.value() >= m_idLimit) {
            return nullptr;
        }
        const auto& chunk = m_chunks[chunkOf(id)];
        return chunk && (*chunk)[slotOf(id)].id.valid() ? &(*chunk)[slotOf(id)] : nullptr;
    }

    [[nodiscard]] bool contains(Key id) const { return find(id) != nullptr; }

    const Row& operator[](Key id) const {
        assert(contains(id));
        return (*m_chunks[chunkOf(id)])[slotOf(id)];
    }

    /// The row, to change. References taken earlier may go on showing the old value.
    Row& edit(Key id) {
        assert(contains(id));
        return ownSlot(id);
    }

    Key add(Row row) {
        const Key id(m_idLimit);
        row.id = id;
        insert(std::move(row));
        return id;
    }

    /// Adds a row under the id that it brings.
    void insert(Row row) {
        const Key id = row.id;
        assert(id.valid() && !contains(id));
        if (id.value() >= m_idLimit) {
            m_idLimit = id.value() + 1;
            m_chunks.resize(chunkOf(id) + 1);
        }
        ownSlot(id) = std::move(row);
        ++m_size;
    }

    void remove(Key id) {
        if (contains(id)) {
            ownSlot(id) = Row();
            --m_size;
        }
    }

private:
    static constexpr std::size_t chunkRows = 256;
    using Chunk = std::array<Row, chunkRows>;

    static std::size_t chunkOf(Key id) { return static_cast<std::size_t>(id.value()) / chunkRows; }

    static std::size_t slotOf(Key id) { return static_cast<std::size_t>(id.value()) % chunkRows; }

    Row& ownSlot(Key id) {
        auto& chunk = m_chunks[chunkOf(id)];
        if (!chunk) {
            chunk = std::make_shared<Chunk>();
        } else if (chunk.use_count() > 1) {
            chunk = std::make_shared<Chunk>(*chunk);
        }
        return (*chunk)[slotOf(id)];
    }

    std::vector<std::shared_ptr<Chunk>> m_chunks;
    int m_size = 0;
    int m_idLimit = 0;
};

} // namespace espalier
